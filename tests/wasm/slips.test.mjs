// Each project in tests/slips expects what its author meant. It gives that, or it is refused with fixes.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { api, commands, readProject, repository, summaryOf } from './support.mjs';

const folder = join(repository, 'tests/slips');
/** Those that are refused have `sides`: what their expectations saw under format 1. */
const stored = JSON.parse(readFileSync(join(repository, 'tests/links/format-1-slips.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'gaslab-slips-'));
after(() => rmSync(scratch, { recursive: true }));

it('every slip has a stored link', () => {
  assert.deepEqual(stored.map(({ name }) => `${name}.yaml`).sort(), readdirSync(folder).sort());
});

for (const [build, gaslab] of Object.entries(commands)) {
  describe(`slips, ${build}`, () => {
    for (const { name, sides } of stored) {
      const path = join(folder, `${name}.yaml`);
      if (!sides) {
        it(`${name} gives what was meant`, () => assert.equal(gaslab('test', path).status, 0));
        continue;
      }
      it(`${name} is refused at its place, and check --fix keeps its meaning`, () => {
        const copy = join(scratch, `${name}.yaml`);
        cpSync(path, copy);
        const refused = gaslab('check', copy);
        assert.equal(refused.status, 1);
        assert.match(refused.stderr, /\.yaml:\d+:\d+: error: /);
        assert.equal(gaslab('check', '--fix', copy).status, 0);
        const { expectations } = JSON.parse(gaslab('run', copy, '--json').stdout);
        assert.deepEqual(
          expectations.map(({ detail }) => detail.text),
          sides,
        );
      });
    }
  });
}

function withEdit({ name, text }, { place, text: instead }) {
  const lines = text.split('\n');
  const offsetOf = (line, column) => lines.slice(0, line - 1).join('\n').length + (line > 1 ? 1 : 0) + column - 1;
  const [begin, end] = [offsetOf(place.line, place.column), offsetOf(place.endLine, place.endColumn)];
  return { name, text: text.slice(0, begin) + instead + text.slice(end) };
}

const engine = await api.loadEngine();

// What far-away means cannot be had.
for (const { name } of stored.filter(({ name, sides }) => sides && name !== 'far-away')) {
  it(`the first fix of ${name} gives what was meant, and the last what was written`, () => {
    const [file] = readProject(join(folder, `${name}.yaml`));
    const editor = engine.editor();
    editor.update([file]);
    const fixes = editor.fixes();
    const passesWith = ({ edit }) => summaryOf(engine.workspace().load([withEdit(file, edit)])).passed;
    const ends = [fixes[0], fixes.at(-1)].map((fix) => ({ keeps: fix.keepsMeaning, passes: passesWith(fix) }));
    assert.deepEqual(ends, [
      { keeps: false, passes: true },
      { keeps: true, passes: false },
    ]);
    editor.dispose();
  });
}
