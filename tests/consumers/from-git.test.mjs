// What npm installs from the repository's git URL is the tarball's package. scripts/stages/consumers.sh installs the
// tarball in the working folder, and the URL in $GASLAB_FROM_GIT.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { it } from 'node:test';

const repository = join(import.meta.dirname, '../..');
const game = process.env.GASLAB_FROM_GIT;
assert.ok(game, 'Run this through ./dev audit consumers.');
const [packed, cloned] = ['.', game].map((folder) => resolve(folder, 'node_modules/gaslab'));
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function digestsIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  const digestOf = (path) => createHash('sha256').update(readFileSync(path)).digest('hex');
  return Object.fromEntries(paths.map((path) => [relative(folder, path), digestOf(path)]));
}

it("has the tarball's files, byte for byte", () => {
  assert.deepEqual(digestsIn(join(cloned, 'build/npm')), digestsIn(packed));
});

it("has the tarball's name, version, command and entries", () => {
  const facts = ({ name, version, description, license, engines, dependencies, bin, exports }) =>
    JSON.stringify({ name, version, description, license, engines, dependencies, bin, exports }, null, 2);
  assert.equal(facts(manifestIn(cloned)).replaceAll('build/npm/', ''), facts(manifestIn(packed)));
});

it('brings no other package, and none of our sources', () => {
  const packagesIn = (folder) => readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(packagesIn(game), ['gaslab']);
  const others = Object.keys(digestsIn(cloned)).filter((path) => !path.startsWith('build/npm/'));
  assert.deepEqual(others.sort(), ['LICENSE', 'README.md', 'README.zh.md', 'package.json']);
});

it('serves the sandbox', { timeout: 60_000 }, async (test) => {
  const server = spawn(join(game, 'node_modules/.bin/gaslab'), ['serve', 'examples/game-loop', '--port', '0'], {
    cwd: game,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  test.after(() => server.kill());
  const [printed] = await once(createInterface({ input: server.stdout }), 'line');
  const response = await fetch(/http:\/\/\S+/.exec(printed)[0]);
  assert.equal(await response.text(), readFileSync(join(packed, 'site/index.html'), 'utf8'));
});

it("is built for another project and for npm pack, but not for a developer's own install", (test) => {
  const folder = mkdtempSync(join(tmpdir(), 'gaslab-prepare-'));
  test.after(() => rmSync(folder, { recursive: true }));
  const checkout = join(folder, 'checkout');
  cpSync(join(repository, 'scripts/prepare-package.mjs'), join(checkout, 'scripts/prepare-package.mjs'));
  writeFileSync(join(checkout, 'package.json'), JSON.stringify({ ...manifestIn(repository), devDependencies: {} }));
  writeFileSync(join(checkout, 'dev'), 'touch built');
  writeFileSync(join(folder, 'package.json'), '{}');
  function builds(cwd, ...words) {
    rmSync(join(checkout, 'built'), { force: true });
    execFileSync('npm', [...words, '--offline', '--no-audit', '--no-fund', '--silent'], { cwd });
    return existsSync(join(checkout, 'built'));
  }
  assert.equal(builds(checkout, 'install'), false);
  assert.equal(builds(checkout, 'ci'), false);
  assert.equal(builds(checkout, 'pack'), true);
  assert.equal(builds(folder, 'install', './checkout'), true);
});
