/** Files and folders as people really have them, in the page. */
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import type { SourceFile } from '#engine';
import { withEdits } from '../../web/base/splice/text-edits.js';
import { MOST_FILES } from '../../web/base/project/allowance.js';
import { filesUnder } from '../../web/features/files/dropped.js';
import { readPicked } from '../../web/features/files/read.js';
import { readZip } from '../../web/base/project/zip.js';
import { read, setValue } from '../../web/base/splice/operations.js';
import { CURSOR, editor, engine, FILE } from './editor-support.js';

const SKILL = strToU8('MainActions: [Damage: 1]\n');
const workspace = engine.workspace();

function load(files: readonly SourceFile[]) {
  const project = workspace.load(files);
  project.dispose();
  return project.info;
}

function pick(files: Record<string, Uint8Array<ArrayBuffer>>) {
  const picked = Object.entries(files).map(([path, bytes]) => ({ path, file: new Blob([bytes]) }));
  return readPicked(picked, (some) =>
    Promise.resolve(namesOf({ files: some.filter((file) => engine.isForeign(file)) })),
  );
}

const namesOf = ({ files }: { files: readonly SourceFile[] }) => files.map(({ name }) => name);

describe('node_modules', () => {
  const modules = Array.from({ length: MOST_FILES + 1 }, (_, at) => [`a/node_modules/${at}.yml`, SKILL] as const);
  const folder = { 'a/Zap.yaml': SKILL, ...Object.fromEntries(modules) };

  test('counts against no limit of a folder or a zip', async () => {
    expect(namesOf(await pick(folder))).toEqual(['Zap.yaml']);
    expect(namesOf(readZip('T', zipSync(folder, { level: 0 })))).toEqual(['Zap.yaml']);
  });

  test('may give a zip so many entries that their count is in a Zip64 record', () => {
    const zip = Buffer.from(zipSync({ 'Zap.yaml': SKILL }));
    const [body, end] = [zip.subarray(0, -22), zip.subarray(-22)];
    const [record, locator] = [Buffer.alloc(56), Buffer.alloc(20)];
    record.writeUInt32LE(0x06064b50);
    record.writeUInt32LE(1, 32);
    record.writeUInt32LE(end.readUInt32LE(16), 48);
    locator.writeUInt32LE(0x07064b50);
    locator.writeUInt32LE(body.length, 8);
    end.writeUInt16LE(0xffff, 10);
    expect(namesOf(readZip('T', Buffer.concat([body, record, locator, end])))).toEqual(['Zap.yaml']);
  });

  test('is not listed in a drop', async () => {
    const unlisted = { name: 'node_modules', isDirectory: true, createReader: () => expect.unreachable() };
    const batches = [[unlisted], []];
    const readEntries = (give: (batch: unknown) => void) => give(batches.shift());
    const holder = { name: 'a', isDirectory: true, createReader: () => ({ readEntries }) };
    expect(await filesUnder([holder, unlisted] as unknown as FileSystemEntry[])).toEqual([]);
  });
});

describe('a file in an older encoding', () => {
  const latin1 = (text: string) => Uint8Array.from(Buffer.from(`${text}\n# café\n`, 'latin1'));

  test('is kept and passed over if it is another tool’s, in a folder or a zip', async () => {
    const folder = { 'a/Zap.yaml': SKILL, 'a/compose.yml': latin1('services: {}') };
    for (const project of [await pick(folder), await pick({ 'a.zip': zipSync(folder) })]) {
      expect(namesOf(project)).toEqual(['compose.yml', 'Zap.yaml']);
      expect(load(project.files).diagnostics).toEqual([]);
    }
  });

  test('is refused if it is ours', async () => {
    const folder = { 'a/Zap.yaml': SKILL, 'a/b.yaml': latin1('Efects: {}') };
    await expect(pick(folder)).rejects.toThrow(/b\.yaml is not UTF-8 text, from line 2 on/);
    await expect(pick({ 'a.zip': zipSync(folder) })).rejects.toThrow(/b\.yaml is not UTF-8/);
  });
});

test.each([
  '{Description: Ready? Go, Cooldown: 1}\n',
  'Description: "\\ud83d\\udd25"\nCooldown:\t1\t# a\n',
  'Description: a\n\t\n\t# b\nCooldown: 1\n',
  'Description: a\n\t\n  b\nCooldown: 1\n',
  'Description: "a\n\t\n  \t# b"\nCooldown: 1\n',
  'Description: |\n  a\n  \t\n  \t# b\n\t\n  c\n\t# d\nCooldown: 1\n',
  'Description: >\n\t\n    \t\n  a\n  b\n \t\nCooldown: 1\n',
  'Description: a\nCost:\n\t\nCooldown: 1\n',
  'Description: a\r\n\t\r\n  b\r\nCooldown: 1\r\n',
])('%j is read as the engine reads it, and can be edited', (text) => {
  const { diagnostics, description } = load([{ name: 'Zap.yaml', text }]);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(read(text, ['Description'])).toBe(description);
  expect(setValue(text, ['Cooldown'], 2)).toBe(text.replace('1', '2'));
});

test.each([
  'Effects:\n  A:\n    Duration: 1\n    AddAttributes:‸{ATK: 5}',
  'Effects: {A: {Duration: 1, AddAttributes:‸{ATK: 5}}}',
  'Cooldown: 1\nAssetTags:‸[A, B]',
  'Cues: {A: {Text:‸"Hot: very"}}',
  'Scenarios: {S: {Units: {a: {}}, Expect: [That:‸"$a.HP > 0"]}}',
])('%j has a fix that puts the space in', (marked) => {
  const files = [{ name: FILE, text: marked.replace(CURSOR, '') }];
  editor.update(files);
  const edits = editor.fixes().map(({ edit }) => edit);
  expect(withEdits(files, edits)[0]?.text).toBe(marked.replace(CURSOR, ' '));
});
