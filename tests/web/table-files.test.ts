/** How tables come into a project, and stay in it. */
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { writeXlsx, type WriteSheet } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { Follower } from '../../wasm/command/follower.js';
import { MOST_BYTES } from '../../web/base/project/allowance.js';
import { readWorkbook } from '../../web/base/project/workbook.js';
import { readZip } from '../../web/base/project/zip.js';
import { tableLines, tableNameFor, withFileRenamed, withTableNamed } from '../../web/base/splice/table-lines.js';
import { readPicked } from '../../web/features/files/read.js';

const MAIN = strToU8('Tables: {Mage: data/levels.csv}\n');
const CSV = strToU8('Level,HP\n1,5\n');
const WINDOWS_1252 = Uint8Array.of(0x61, 0xe9, 0x2c);

type Folder = Record<string, Uint8Array<ArrayBuffer>>;

const asFolder = (files: Folder) =>
  readPicked(Object.entries(files).map(([path, bytes]) => ({ path: `game/${path}`, file: new Blob([bytes]) })));
const asZip = (files: Folder) => Promise.resolve().then(() => readZip('game', zipSync(files, { level: 1 })));

describe.each([
  ['folder', asFolder],
  ['zip', asZip],
])('a %s', (_, open) => {
  async function namesWith(others: Folder): Promise<string[]> {
    const { files } = await open({ 'main.yaml': MAIN, 'data/levels.csv': CSV, ...others });
    return files.map(({ name }) => name);
  }

  test('gives the tables that it names, and a few others that can be read', async () => {
    expect(await namesWith({ 'new.tsv': CSV, 'old.csv': WINDOWS_1252 })).toEqual([
      'main.yaml',
      'data/levels.csv',
      'new.tsv',
    ]);
  });

  test.each([
    ['huge', { 'log.csv': new Uint8Array(MOST_BYTES + 1) }],
    ['many', Object.fromEntries(Array.from({ length: 9 }, (_, at) => [`text/${at}.csv`, CSV]))],
  ])('opens without a game’s %s other tables', async (_, others) => {
    expect(await namesWith(others)).toEqual(['main.yaml', 'data/levels.csv']);
  });

  test('refuses its own table in an older encoding', async () => {
    await expect(namesWith({ 'data/levels.csv': WINDOWS_1252 })).rejects.toThrow(/levels\.csv is not UTF-8/);
  });
});

test('a followed folder sends only the tables that it names', ({ onTestFinished }) => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'gaslab-tables-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = { 'main.yaml': 'Tables: {Mage: levels.csv}', 'levels.csv': CSV, 'players.csv': WINDOWS_1252 };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  let state = '';
  const stop = new Follower(folder).follow((line) => (state = line));
  stop();
  expect(JSON.parse(state)).toMatchObject({
    files: [{ name: 'main.yaml' }, { name: 'levels.csv', text: 'Level,HP\n1,5\n' }],
  });
});

describe('a line of Tables', () => {
  const table = { name: 'data/a.csv', text: '' };
  const files = [{ name: 'heroes/mage.yaml', text: 'tables:\n  Mage: ../data/a.csv # By level\n' }, table];

  test('follows its table’s new name', () => {
    expect(withFileRenamed(files, 'data/a.csv', 'heroes/b.csv')).toEqual([
      { name: 'heroes/mage.yaml', text: 'tables:\n  Mage: b.csv # By level\n' },
      { name: 'heroes/b.csv', text: '' },
    ]);
  });

  test('still leads to its table when its own file moves', () => {
    expect(withFileRenamed(files, 'heroes/mage.yaml', 'mage.yaml')[0]?.text).toContain('Mage: data/a.csv');
  });

  test('goes with the others, or in a file of its own if the text is broken', () => {
    expect(tableLines(withTableNamed(files, 'B', 'b.csv', 'main.yaml'))).toEqual([
      { name: 'Mage', home: 'heroes/mage.yaml', file: 'data/a.csv' },
      { name: 'B', home: 'heroes/mage.yaml', file: 'b.csv' },
    ]);
    const broken = { name: 'main.yaml', text: 'Abilities: [' };
    expect(withTableNamed([broken], 'B', 'b.csv', 'main.yaml')).toEqual([
      broken,
      { name: 'tables.yaml', text: 'Tables:\n  B: b.csv\n' },
    ]);
  });

  test('has a name that an expression can read', () => {
    const names = ['a/hero levels (2).csv', '2024.csv', '法师.tsv', 'mage.csv'];
    expect(names.map((name) => tableNameFor(name, (each) => each === 'Mage'))).toEqual([
      'HeroLevels2',
      'Table2024',
      '法师',
      'Mage2',
    ]);
  });
});

describe('a workbook', () => {
  const read = async (...sheets: WriteSheet[]) => readWorkbook('Hero stats.xlsx', await writeXlsx({ sheets }));

  test('gives a CSV of values for each sheet that has any', async () => {
    const levels: WriteSheet = {
      name: 'Mage levels',
      rows: [
        ['Level', 'Ratio, base', 'Sum', '=Text', 'Printed'],
        [1, null, 0.1 + 0.2, null, null],
      ],
      cells: new Map([
        ['1,1', { value: 0.575, style: { numFmt: '0%' } }],
        ['1,3', { formula: 'A2*1200', formulaResult: 1200, style: { numFmt: '#,##0' } }],
        ['1,4', { value: 5, style: { numFmt: '0"%"' } }],
      ]),
    };
    expect(await read(levels, { name: 'Empty', rows: [] }, { name: 'Secret', rows: [[1]], hidden: true })).toEqual([
      { name: 'Mage-levels.csv', text: `Level,"Ratio, base",Sum,'=Text,Printed\n1,57.5%,0.3,1200,5\n` },
    ]);
  });

  test('lends its name to a lone sheet that has none of its own', async () => {
    expect(await read({ name: 'Sheet1', rows: [['a']] })).toEqual([{ name: 'Hero-stats.csv', text: 'a\n' }]);
  });

  test.each([
    ['a.xls', CSV, /as \.xlsx or CSV/],
    ['a.numbers', CSV, /as \.xlsx or CSV/],
    ['a.xlsx', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1), /has a password/],
    ['b.xlsx', CSV, /damaged/],
    ['c.xlsx', zipSync({ 'sheet.xml': new Uint8Array(MOST_BYTES + 1) }, { level: 1 }), /too large/],
  ])('%s is refused with the cure', async (name, bytes, reason) => {
    await expect(readWorkbook(name, bytes)).rejects.toThrow(reason);
  });
});
