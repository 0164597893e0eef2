// Live play through the npm package.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { api, commands, jsonOf, readProject, repository } from './support.mjs';

const files = readProject(join(repository, 'samples/spellbook/drawn-bow.yaml'));
const project = (await api.loadEngine()).workspace().load(files);

for (const [build, gaslab] of Object.entries(commands)) {
  test(`a fight played on WebAssembly has the same hash in the ${build} command`, (t) => {
    const play = project.play({ unit: 'archer', seed: 5 });
    play.hold({ heading: { x: 0.3, y: -1 }, pointer: { x: 0, y: 9 } });
    play.make('press', 'Bow');
    play.advance(45);
    assert.equal(play.view().hotbar[0].isCharging, true);
    play.hold({ pointer: { x: 4, y: 0 } });
    play.make('release', 'Bow');
    play.advance(60);
    assert.equal(play.view().meter.damage, 140);

    const { scenario, text, hash } = play.played();
    const folder = mkdtempSync(join(tmpdir(), 'gaslab-play-'));
    t.after(() => rmSync(folder, { recursive: true }));
    for (const file of [...files, { name: 'Played.yaml', text }]) writeFileSync(join(folder, file.name), file.text);
    assert.equal(jsonOf(gaslab('run', folder, '--scenario', scenario, '--json')).hash, hash);
    play.dispose();
  });
}

test('a wrong call is an Error, and leaves the fight unharmed', () => {
  assert.throws(() => project.play({ unit: 'nobody' }), /It has archer, a, b/);
  const play = project.play();
  assert.throws(() => play.make('jump'), /gesture/);
  assert.throws(() => play.hold(), /controls/);
  assert.throws(() => play.hold({ pointer: { x: NaN, y: 0 } }), /x/);
  assert.throws(() => play.reload({}), /project/);
  play.make('press', 'No such ability');
  play.advance(2);
  assert.equal(play.view().frame.tick, 2);
  play.dispose();
});
