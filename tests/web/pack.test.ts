import { globSync, readFileSync } from 'node:fs';
import { deflateRawSync, deflateSync, inflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MOST_BYTES, MOST_FILES } from '../../web/base/project/allowance.js';
import { Refusal } from '../../web/base/project/refusal.js';
import { packProject, unpackProject } from '../../web/base/link/pack.js';

const DICTIONARY = readFileSync('engine/cli/link_dictionary.txt');
const read = (name: string) => ({ name, text: readFileSync(name, 'utf8') });
const SMALL = { title: '火法师', files: [{ name: 'a/Zap.yaml', text: 'MainActions: [{Damage: 5}] # 闪电\n' }] };
const LARGE = { title: 'Large', files: [read('tests/cases/pitfalls.yaml')] };

/** A link made by another zlib, as any script could make one. */
function linkTo(...parts: (string | Uint8Array)[]): string {
  return `2.${deflateSync(Buffer.concat(parts.map((part) => Buffer.from(part)))).toString('base64url')}`;
}

/** The project, or the reason for refusing it. Any other error fails the test. */
function outcomeOf(packed: string) {
  try {
    return unpackProject(packed);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

describe('the format', () => {
  test('a short link is plain zlib, and a long one has the dictionary', () => {
    const bytesOf = (packed: string) => Buffer.from(packed.slice('1.'.length), 'base64url');
    expect(inflateSync(bytesOf(packProject(SMALL))).toString()).toBe(
      `火法师\n36 a/Zap.yaml\n${SMALL.files[0]?.text ?? ''}`,
    );
    expect(() => inflateSync(bytesOf(packProject(LARGE)))).toThrow(/dictionary/);
    expect(inflateSync(bytesOf(packProject(LARGE)), { dictionary: DICTIONARY }).toString()).toMatch(
      /^Large\n\d+ tests/,
    );
  });

  test('any project survives it', async () => {
    const name = fc.stringMatching(/^[a-z][a-z 好]{0,5}(\/[a-z]{1,3})?\.yaml$/);
    const text = fc
      .string({ unit: 'binary', maxLength: 900, size: 'max' })
      .map((any) => any.replace(/[\r\uFEFF]/g, ''));
    const files = fc.uniqueArray(fc.record({ name, text }), { selector: (file) => file.name, minLength: 1 });
    const property = fc.property(fc.record({ title: fc.string({ unit: 'grapheme' }), files }), (project) => {
      expect(unpackProject(packProject(project))).toEqual(project);
    });
    await fc.assert(property, { seed: 1 });
  });

  test('files are decoded as the engine decodes them', () => {
    const utf16 = Buffer.from('\uFEFF甲: 1\r\n', 'utf16le');
    const bundle = ['T\n14 a.yaml\n', utf16, '14 b.yaml\n', Buffer.from(utf16).swap16(), '10 c.yaml\n\uFEFF甲: 1\r'];
    expect(unpackProject(linkTo(...bundle)).files.map(({ text }) => text)).toEqual(Array(3).fill('甲: 1\n'));
  });

  test('100 lines of any sample or case fit in 2,000 characters, with 100 for the address and the view', () => {
    const files = globSync('{samples/{starters,spellbook,showcase,heroes},tests/cases}/**/*.yaml').map(read);
    const lengths = files.map(({ text }) => {
      const head = text.split('\n').slice(0, 100).join('\n');
      return packProject({ title: 'Project', files: [{ name: 'main.yaml', text: head }] }).length;
    });
    expect(lengths.length).toBeGreaterThan(50);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(1_900);
  });
});

describe.each([SMALL, LARGE])('a damaged link to $title', (project) => {
  const packed = packProject(project);

  test('is cut short, wherever it is cut', () => {
    for (let length = 0; length < packed.length; length++) {
      expect(outcomeOf(packed.slice(0, length)), `at ${length}`).toMatch(/^The link is cut short/);
    }
  });

  test('never opens as another project', async () => {
    const edit = fc.tuple(fc.nat(packed.length), fc.nat(3), fc.stringMatching(/^[\w%.-]{0,3}$/));
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const damaged = edits.reduce(
        (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
        packed,
      );
      const outcome = outcomeOf(damaged);
      if (typeof outcome !== 'string') expect(outcome).toEqual(project);
    });
    await fc.assert(property, { seed: 1, numRuns: 2_000 });
  });

  test('opens after mail has wrapped it, or an encoder has padded it', () => {
    expect(unpackProject(`${packed.replace(/.{72}/g, '$&\r\n')}==`)).toEqual(project);
  });
});

describe('a hostile link', () => {
  test('of any bytes is opened or refused, and nothing else', async () => {
    const behindHeader = fc
      .uint8Array({ size: 'large' })
      .map((bytes) => `1.eJw${Buffer.from(bytes).toString('base64url')}`);
    const pieces = fc.constantFrom('\n', '\n1 ', '0 ', '9', 'a', '.yaml', '/', '..', '\\', ' ', '\0', 'é');
    const bundles = fc.array(pieces).map((some) => linkTo('T\n0 ', ...some, '\n'));
    let opened = 0;
    const property = fc.property(fc.oneof(fc.string(), behindHeader, bundles), (packed) => {
      const outcome = outcomeOf(packed);
      if (typeof outcome === 'string') return;
      opened++;
      for (const { name } of outcome.files) expect(name).not.toMatch(/^\/|(^|\/)\.\.(\/|$)|[\\\0]/);
    });
    await fc.assert(property, { seed: 1, numRuns: 5_000 });
    expect(opened).toBeGreaterThan(50);
  });

  test.each([
    ['a newer format', '3.anything at all', /newer GasLab/],
    ['format 0', packProject(SMALL).replace('2.', '0.'), /damaged/],
    ['no zlib header', `1.${deflateRawSync('T\n1 a.yaml\nx').toString('base64url')}`, /damaged/],
    [
      'another dictionary',
      `1.${deflateSync('T\n1 a\nx', { dictionary: Buffer.from('x') }).toString('base64url')}`,
      /damaged/,
    ],
    ['no files', linkTo('Title\n'), /damaged/],
    ['a size past its end', linkTo('T\n5 a.yaml\nx'), /damaged/],
    ['one name twice', linkTo('T\n0 a.yaml\n0 a.yaml\n'), /damaged/],
    ['a way out', linkTo('T\n0 a/../../b.yaml\n'), /leads outside/],
    ['the prelude’s name', linkTo('T\n0 <prelude>\n'), /leads outside/],
    ['GBK', linkTo('T\n5 a.yaml\n#\n#', Uint8Array.of(0xbb, 0xf0)), /^a\.yaml is not UTF-8 text, from line 2/],
  ])('with %s is refused', (_, packed, reason) => {
    expect(outcomeOf(packed)).toMatch(reason);
  });

  test('opens at the limit on size, and not a byte past it', () => {
    const size = MOST_BYTES - `T\n${MOST_BYTES} a.yaml\n`.length;
    const ofSize = (size: number) => linkTo(`T\n${size} a.yaml\n`, Buffer.alloc(size, '#'));
    expect(unpackProject(ofSize(size)).files[0]?.text.length).toBe(size);
    expect(outcomeOf(ofSize(size + 1))).toMatch(/more than 32 MiB/);
  });

  test('is refused for its size before its end is reached', () => {
    expect(outcomeOf(linkTo(Buffer.alloc(2 * MOST_BYTES)).slice(0, -100))).toMatch(/more than 32 MiB/);
  });

  test('opens at the limit on files, and not past it', () => {
    const withFiles = (length: number) => linkTo('T\n', Array.from({ length }, (_, at) => `0 ${at}.yaml\n`).join(''));
    expect(unpackProject(withFiles(MOST_FILES)).files).toHaveLength(MOST_FILES);
    expect(outcomeOf(withFiles(MOST_FILES + 1))).toMatch(/more than 10000 files/);
  });
});
