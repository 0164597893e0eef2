// A random world that is saved at a random tick goes on alike in another process and on WebAssembly, and so does
// what WebAssembly then saves. GASLAB_SEEDS says how many to try.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { hostApi } from '../wasm/host-support.mjs';
import { repository } from '../wasm/support.mjs';

const SEEDS = Number(process.env.GASLAB_SEEDS ?? 30);
const PASSED_A_LIMIT = 3;
const host = await hostApi.loadHost();
const folder = mkdtempSync(join(tmpdir(), 'gaslab-saves-'));
const savePath = join(folder, 'world.save');
after(() => rmSync(folder, { recursive: true }));

function native(...args) {
  const { status, stdout, stderr } = spawnSync(join(repository, 'build/native/gaslab_saves'), [...args, folder], {
    encoding: 'utf8',
  });
  if (status === PASSED_A_LIMIT) return [];
  assert.equal(status, 0, stderr);
  return stdout.split('\n').slice(0, -1);
}

it('a saved world reaches the same hashes in a new process and on WebAssembly', () => {
  let tried = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const hashes = native('write', seed);
    if (hashes.length === 0) continue;
    tried++;
    assert.deepEqual(native('read'), hashes, `seed ${seed}, in a new process`);

    const workspace = host.workspace();
    const project = workspace.load([{ name: 'world.yaml', text: readFileSync(join(folder, 'world.yaml'), 'utf8') }]);
    const world = host.world(project);
    world.load(readFileSync(savePath));
    writeFileSync(savePath, world.save());
    const next = () => [String(world.hash()), world.step()][0];
    assert.deepEqual(hashes.map(next), hashes, `seed ${seed}, on WebAssembly`);
    assert.deepEqual(native('read'), hashes, `seed ${seed}, back from WebAssembly`);
    for (const handle of [world, project, workspace]) handle.dispose();
  }
  assert.ok(tried > SEEDS / 2, `only ${tried} worlds could be tried`);
});
