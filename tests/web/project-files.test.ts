import * as fc from 'fast-check';
import { strToU8, unzipSync, zipSync, type ZipOptions, type Zippable } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MOST_BYTES, MOST_FILES } from '../../web/base/project/allowance.js';
import { MOST_ARCHIVE_MEBIBYTES, readPicked } from '../../web/features/files/read.js';
import { crc32 } from '../../web/base/project/checksums.js';
import { Refusal } from '../../web/base/project/refusal.js';
import { readZip, writeZip } from '../../web/base/project/zip.js';

const TEXT = strToU8('Cooldown: 2\n');
/** `# 火` on the second line. */
const GBK = Uint8Array.of(0x23, 0x0d, 0x0a, 0x23, 0x20, 0xbb, 0xf0);
const DIRECTORY_ENTRY = Buffer.from('PK\x01\x02');
const HERO = {
  title: 'Hero',
  files: [
    { name: '技能/火球.yaml', text: 'Description: 火球\n'.repeat(9) },
    { name: '技能/empty.lua', text: '' },
  ],
};

const namesIn = (entries: Zippable) => readZip('T', zipSync(entries)).files.map(({ name }) => name);

function pick(files: Record<string, Uint8Array<ArrayBuffer>>) {
  return readPicked(Object.entries(files).map(([path, bytes]) => ({ path, file: new Blob([bytes]) })));
}

/** A zip of one file, with a field of its directory entry overwritten. */
function tampered(offset: number, bytes: number[], content = TEXT): Uint8Array {
  const zip = Buffer.from(zipSync({ 'ab.yaml': content }));
  zip.set(bytes, zip.lastIndexOf(DIRECTORY_ENTRY) + offset);
  return zip;
}

describe('a zip', () => {
  test('holds the project in a folder, and gives it back', () => {
    expect(Object.keys(unzipSync(writeZip({ ...HERO, title: '../A: b' })))).toEqual([
      'A-b/技能/火球.yaml',
      'A-b/技能/empty.lua',
    ]);
    expect(readZip('download', writeZip(HERO))).toEqual(HERO);
  });

  test('gives only what the command would read', () => {
    const others = ['.git/a.yaml', 'x/.b.yaml', '__MACOSX/x/._a.yaml', 'art.png', 'x/'];
    const entries = Object.fromEntries([...others, './a.YML', 'x\\b.lua'].map((name) => [name, TEXT]));
    expect(namesIn({ ...entries, 'stored.yaml': [TEXT, { level: 0 }] })).toEqual(['a.YML', 'x/b.lua', 'stored.yaml']);
  });

  test.each(['../a.yaml', 'a/../../b.yaml', '/etc/a.yaml', 'C:\\a.yaml', '..\\a.lua', 'a\n/b.yaml'])(
    'cannot reach %j',
    (name) => {
      expect(() => namesIn({ 'fine.yaml': TEXT, [name]: TEXT })).toThrow(/leads outside the project/);
    },
  );

  test.each([
    ['a symbolic link', tampered(38, [0, 0, 0xff, 0xa1]), /leads outside/],
    ['a password', tampered(8, [1]), /password/],
    ['another method', tampered(10, [14]), /cannot read/],
    ['a wrong checksum', tampered(16, [1, 2]), /damaged/],
    ['a name in GBK', tampered(46, [0xbb, 0xf0]), /names in this zip are not UTF-8/],
    ['text in GBK', zipSync({ 'a.yaml': GBK }), /^a\.yaml is not UTF-8 text, from line 2 on/],
    ['one name twice', zipSync({ 'x/a.yaml': TEXT, 'x\\a.yaml': TEXT }), /two files called x\/a\.yaml/],
    ['no bytes', new Uint8Array(), /damaged/],
  ])('with %s is refused', (_, zip, reason) => {
    expect(() => readZip('T', zip)).toThrow(reason);
  });

  test('is measured by what it inflates to, whatever size it claims', () => {
    const half = new Uint8Array(MOST_BYTES / 2).fill(35);
    expect(namesIn({ 'a.yaml': half, 'b.yaml': half })).toHaveLength(2);
    expect(() => namesIn({ 'a.yaml': half, 'b.yaml': half, 'c.yaml': strToU8('#') })).toThrow(/more than 32 MiB/);
    expect(() => readZip('T', tampered(24, [9, 0, 0, 0], new Uint8Array(MOST_BYTES + 1)))).toThrow(/more than 32 MiB/);
  });

  test('opens at the limit on files, and not past it', () => {
    const withFiles = (length: number) =>
      Object.fromEntries(
        Array.from({ length }, (_, at): [string, Zippable[string]] => [`${at}.yml`, [TEXT, { level: 0 }]]),
      );
    expect(namesIn(withFiles(MOST_FILES))).toHaveLength(MOST_FILES);
    expect(() => namesIn(withFiles(MOST_FILES + 1))).toThrow(/more than 10000 files/);
  });

  test('that is damaged never gives other text', async () => {
    const zip = writeZip(HERO);
    const texts = HERO.files.map(({ text }) => text);
    const property = fc.property(fc.nat(zip.length - 1), fc.nat(255), fc.boolean(), (at, byte, cut) => {
      try {
        for (const { text } of readZip('T', cut ? zip.slice(0, at) : zip.with(at, byte)).files)
          expect(texts).toContain(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 2_000 });
  });
});

describe('what is picked', () => {
  test('as a folder takes its name, skips hidden files, and opens on main.yaml', async () => {
    const paths = ['.Hero/a.lua', '.Hero/b/c.yaml', '.Hero/main.yaml', '.Hero/.git/d.yaml', '.Hero/notes.txt'];
    const { title, files } = await pick(Object.fromEntries(paths.map((path) => [path, TEXT])));
    expect([title, ...files.map(({ name }) => name)]).toEqual(['.Hero', 'main.yaml', 'b/c.yaml', 'a.lua']);
  });

  test('as one file keeps its name, which is its skill’s', async () => {
    expect(await pick({ 'Zap.json': Buffer.from('\uFEFF{}\r\n', 'utf16le') })).toEqual({
      title: 'Zap',
      files: [{ name: 'Zap.yaml', text: '{}\n' }],
    });
  });

  test('as an archive is refused by its size alone, before a byte is read', async () => {
    const ofSize = (size: number) => Object.defineProperty(new Blob([writeZip(HERO)]), 'size', { value: size });
    const open = (size: number) => readPicked([{ path: 'a.zip', file: ofSize(size) }]);
    expect((await open(MOST_ARCHIVE_MEBIBYTES * 2 ** 20)).title).toBe('Hero');
    await expect(open(MOST_ARCHIVE_MEBIBYTES * 2 ** 20 + 1)).rejects.toThrow(/over 256 MiB/);
  });

  test.each([
    ['GBK', { 'a.yaml': TEXT, 'b.yaml': GBK }, /^b\.yaml is not UTF-8 text, from line 2 on.*GBK/],
    ['UTF-16 that is cut short', { 'a.yaml': Uint8Array.of(0xff, 0xfe, 0x23) }, /not UTF-8/],
    ['a picture', { 'a.png': TEXT }, /no \.yaml/],
    ['some other page', { 'a.html': TEXT }, /no \.yaml/],
    ['too much text', { 'a.yaml': TEXT, 'b.yaml': new Uint8Array(MOST_BYTES) }, /more than 32 MiB/],
    [
      'too many files',
      Object.fromEntries(Array.from({ length: MOST_FILES + 1 }, (_, at) => [`${at}.yml`, TEXT])),
      /10000/,
    ],
  ])('is refused if it is %s', async (_, files, reason) => {
    await expect(pick(files)).rejects.toThrow(reason);
  });
});

describe('a name in a zip', () => {
  /** `战士.yaml` in GBK, which is valid UTF-8 too, for `սʿ.yaml`. */
  const NAME = Buffer.from('\xd5\xbd\xca\xbf.yaml', 'latin1');

  function zipWith(options: ZipOptions): Uint8Array {
    const stand = 'XXXX.yaml';
    const zip = Buffer.from(zipSync({ [stand]: TEXT }, options));
    for (let at = zip.indexOf(stand); at >= 0; at = zip.indexOf(stand)) zip.set(NAME, at);
    return zip;
  }

  function unicodePath(checksum: number): ZipOptions {
    const head = Buffer.alloc(5, 1);
    head.writeUInt32LE(checksum, 1);
    return { extra: { 0x7075: Buffer.concat([head, Buffer.from('战士.yaml')]) } };
  }

  test('is taken from its Unicode Path field', () => {
    expect(readZip('T', zipWith(unicodePath(crc32(NAME)))).files[0]?.name).toBe('战士.yaml');
  });

  test.each([
    ['no such field', {}],
    ['one for another name', unicodePath(1)],
  ])('in a code page, with %s, is refused', (_, options) => {
    expect(() => readZip('T', zipWith(options))).toThrow(/may be in GBK/);
  });

  test('from Unix is UTF-8, marked or not', () => {
    expect(readZip('T', zipWith({ os: 3 })).files[0]?.name).toBe('սʿ.yaml');
  });

  test('of ours is marked as UTF-8, and as a readable file from Unix', () => {
    const zip = Buffer.from(writeZip(HERO));
    const entry = zip.indexOf(DIRECTORY_ENTRY);
    expect([zip[entry + 5], zip.readUInt16LE(entry + 8) >> 11, zip.readUInt16LE(entry + 40)]).toEqual([3, 1, 0o100644]);
  });
});

test('zips and files that are picked together make one project, unless two have a name', async () => {
  const zip = zipSync({ 'a.yaml': TEXT });
  const project = await pick({
    'hero.zip': zip,
    'b.yaml': strToU8(''),
    'notes.txt': zip,
    'index.html': strToU8('<p>'),
  });
  expect([project.title, ...project.files.map(({ name }) => name)]).toEqual(['hero', 'a.yaml', 'b.yaml']);
  await expect(pick({ 'hero.zip': zip, 'a.yaml': strToU8('') })).rejects.toThrow(/two files called a\.yaml/);
});
