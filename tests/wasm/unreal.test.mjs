// `gaslab import`, `gaslab generate` for Unreal, and the same in the package's API.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, describe, test } from 'node:test';
import { api, commands, outputOf } from './support.mjs';

const folder = mkdtempSync(join(tmpdir(), 'gaslab-unreal-'));
after(() => rmSync(folder, { recursive: true }));

function written(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const TAG_LINES = String.raw`+GameplayTagList=(Tag="A.B",DevComment="说 \"hi\"")
+GameplayTagList=(Tag="A.C",DevComment="")
`;
const INI = `[/Script/GameplayTags.GameplayTagsSettings]\nImportTagsFromConfig=True\n${TAG_LINES}`;
const TAGS = String.raw`Tags:
  A.B: {Description: "说 \"hi\""}
  A.C:
`;
const CURVES = '---,1,5,10\nDamage.Fire,10,50.5,-200\n';
const TABLE = 'Level (cubic),Damage.Fire\n1,10\n5,50.5\n10,-200\n';

written('game/main.yaml', `${TAGS}Tables: {Mage: mage.csv, Other: other.csv}`);
written('game/mage.csv', TABLE);
written('game/other.csv', 'Level,A\n1,1\n');
const game = join(folder, 'game');

for (const [build, gaslab] of Object.entries(commands)) {
  describe(build, () => {
    test('tags are printed, and what is lost is named at its line', () => {
      const ini = written('tags.ini', Buffer.from(`\uFEFF${INI.replaceAll('\n', '\r\n')}`, 'utf16le'));
      const result = gaslab('import', ini);
      assert.equal(outputOf(result), TAGS);
      assert.match(result.stderr, /tags\.ini:2:1: warning: .*ImportTagsFromConfig/);
      assert.equal(outputOf(gaslab('import', ini, '--project', game)), '');
    });

    test('a curve table is linear, with a warning, unless the flag says otherwise', () => {
      const csv = written('curves.csv', CURVES);
      const { stdout, stderr } = gaslab('import', csv, '--interpolation', 'Cubic');
      assert.deepEqual({ stdout, stderr }, { stdout: TABLE, stderr: '' });
      const assumed = gaslab('import', csv);
      assert.equal(outputOf(assumed), TABLE.replace('cubic', 'linear'));
      assert.match(assumed.stderr, /warning: .*--interpolation/);
    });

    test('a mistake in the file prints nothing, and is no wrong call', () => {
      const bad = written('bad.csv', '---,1\nA,n/a\n');
      const { status, stdout, stderr } = gaslab('import', bad);
      assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
      assert.match(stderr, /bad\.csv:2:3: error: 'n\/a'/);
      assert.equal(gaslab('import', bad, '--interpolation', 'round').status, 2);
      assert.equal(gaslab('import', join(folder, 'missing.ini')).status, 2);
    });

    test('generate writes both back', () => {
      const generate = (...more) => gaslab('generate', game, '--language', ...more);
      assert.equal(outputOf(generate('unreal-ini')), INI);
      const csv = generate('unreal-csv', '--table', 'Mage');
      assert.equal(outputOf(csv), CURVES);
      assert.match(csv.stderr, /Choose Cubic/);
      assert.deepEqual(JSON.parse(outputOf(generate('unreal-json', '--table', 'Other'))), [{ Name: 'A', 1: 1 }]);
      const unnamed = generate('unreal-csv');
      assert.equal(unnamed.status, 2);
      assert.match(unnamed.stderr, /--table.*Mage, Other/);
    });
  });
}

test('the API converts as the command does', async () => {
  const engine = await api.loadEngine();
  const file = { name: 'mage.csv', text: CURVES };
  const main = { name: 'main.yaml', text: 'Tables: {Mage: mage2.csv}' };
  assert.equal(engine.isUnrealFile(file), true);
  assert.equal(engine.isUnrealFile(main), false);
  assert.equal(engine.importUnreal(file).assumesInterpolation, true);
  const imported = engine.importUnreal(file, { project: [main, file], interpolation: 'cubic' });
  assert.deepEqual(imported.file, { name: 'mage2.csv', text: TABLE });
  assert.equal(engine.workspace().load([main, imported.file]).exportUnreal('csv').text, CURVES);
  assert.throws(() => engine.importUnreal(file, { interpolation: 'round' }), /linear, stepped or cubic/);
});
