// How the command finds a project's CSV files, on both builds.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { inflateSync } from 'node:zlib';
import { commands, outputOf } from './support.mjs';

const root = mkdtempSync(join(tmpdir(), 'gaslab-tables-'));
after(() => rmSync(root, { recursive: true }));

const MAIN = `Tables: {Mage: levels.csv}
Scenarios: {S: {Units: {a: {Attributes: $Mage}}, Expect: [That: $a.ATK == 50.5]}}
`;

function folderWith(files) {
  const folder = mkdtempSync(join(root, 'project-'));
  mkdirSync(join(folder, 'game'));
  for (const [name, text] of Object.entries({ 'main.yaml': MAIN, 'levels.csv': 'Level;ATK\r\n1;50,5\r\n', ...files }))
    writeFileSync(join(folder, name), text);
  return folder;
}

for (const [build, gaslab] of Object.entries(commands)) {
  describe(`tables, ${build}`, () => {
    const folder = folderWith({ 'game/payroll.csv': Buffer.from('Name,Pay\nRen\xe9,1\n', 'latin1') });

    test('are found beside a single file', () => {
      const result = gaslab('test', join(folder, 'main.yaml'));
      assert.match(outputOf(result), /1 passed/);
      assert.equal(result.stderr, '');
    });

    test('that nothing names draw a warning, and stay out of a link', () => {
      const result = gaslab('link', '--base', 'https://example.org/', folder);
      assert.match(result.stderr, /payroll\.csv:1:1: warning: game\/payroll\.csv is passed over/);
      const bundle = inflateSync(Buffer.from(outputOf(result).trim().split('#p=2.')[1], 'base64url')).toString();
      assert.match(bundle, /levels\.csv\nLevel;ATK/);
      assert.doesNotMatch(bundle, /payroll/);
    });

    test('that are missing are told from those that are there', () => {
      const result = gaslab('check', join(folderWith({ 'main.yaml': MAIN.replace('levels', 'level') }), 'main.yaml'));
      assert.match(result.stderr, /no file level\.csv\. Did you mean levels\.csv\?/);
    });

    test('are mended by check --fix, with their line ends', () => {
      const slipped = folderWith({ 'levels.csv': 'Level;ATK;Hit\r\n1;50,5;$ATK + 5-8\r\n' });
      outputOf(gaslab('check', '--fix', slipped));
      assert.equal(readFileSync(join(slipped, 'levels.csv'), 'utf8'), 'Level;ATK;Hit\r\n1;50,5;$ATK + 5-(8)\r\n');
    });
  });
}
