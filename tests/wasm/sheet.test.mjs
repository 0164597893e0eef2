// `gaslab sheet`, and the same through the package.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { api, commands, outputOf, readProject, repository } from './support.mjs';

const hero = join(repository, 'samples/heroes/clockmaker.yaml');

test('every build and the package write the same sheet, in each format', async () => {
  const project = (await api.loadEngine()).workspace().load(readProject(hero));
  for (const format of ['md', 'html', 'csv']) {
    const written = outputOf(commands.native('sheet', hero, '--format', format));
    assert.equal(outputOf(commands.wasm('sheet', hero, '--format', format)), written);
    assert.equal(project.writeSheets({ format, title: 'clockmaker' }), written);
  }
  assert.deepEqual(project.card('ability', 'Tick').levels, [1, 2, 3, 4, 5]);
  assert.throws(() => project.card('ability', 'Tik'), /Tick/);
});

test('it is Markdown by default, and --level keeps one level', () => {
  assert.match(outputOf(commands.native('sheet', hero)), /^# clockmaker\n/);
  const rows = outputOf(commands.native('sheet', hero, '--level', '5', '--format', 'csv')).split('\n');
  assert.equal(rows[0], 'Preset,Card,Figure,Level 5');
  // Twice 130, and 20% more from her item.
  assert.ok(rows.includes('Clockmaker,Tick,Damage,312'));
});

test('a wrong call exits with 2 and a broken project with 1, and neither prints a sheet', () => {
  for (const [args, status, said] of [
    [[hero, '--format', 'pdf'], 2, /md, html or csv/],
    [[hero, '--level', 'high'], 2, /--level/],
    [['unknown-effect.yaml'], 1, /error/],
  ]) {
    const result = commands.native('sheet', ...args);
    assert.deepEqual([result.status, result.stdout], [status, '']);
    assert.match(result.stderr, said);
  }
});
