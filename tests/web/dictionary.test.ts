/** The dictionary, against the engine's schema and the course. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadEngine, type ValueShape } from '#engine';
import { DICTIONARY, sectionsMatching, theirNames } from '../../web/base/dictionary/dictionary.js';
import { parseLink } from '../../web/base/link/link.js';
import { COURSE } from '../../web/features/learn/course.js';
import { dictionaryLink } from '../../web/features/learn/learning.svelte.js';
import { fromDictionary } from '../../web/features/reference/topics.js';

const { records, actions, builtins, functions, tags } = (await loadEngine()).schema();
const terms = DICTIONARY.flatMap((section) => section.terms);

function choicesOf(shape: ValueShape): readonly string[] {
  if (shape.kind === 'choice') return shape.choices;
  return 'parts' in shape ? shape.parts.flatMap(choicesOf) : [];
}

const fields = [...records, ...actions].flatMap(({ name, fields }) => fields.map((field) => ({ of: name, ...field })));

/** Every name, as the dictionary may write it. */
const OURS = new Set([
  ...[...actions, ...tags, ...(records[0]?.fields ?? [])].map(({ name }) => name),
  ...builtins.map(({ name }) => `$${name}`),
  ...functions.map(({ signature }) => signature.replace(/\(.*/, '')),
  ...fields.flatMap(({ of, name, shape }) =>
    ['', ...choicesOf(shape).map((choice) => `: ${choice}`)].map((value) => `${of} › ${name}${value}`),
  ),
  ...(readFileSync('docs/commands.md', 'utf8').match(/(?<=^\| `)gaslab \w+/gm) ?? []),
]);

const codeIn = (note: string) => note.match(/(?<=`)[\w$.][^`]*(?=`)/g) ?? [];

test('each of our names in it exists', () => {
  expect(terms.flatMap(({ ours = [] }) => ours).filter((name) => !OURS.has(name))).toEqual([]);
});

test('so does each in a note, and both languages name the same', () => {
  const known = new Set([...OURS, ...fields.flatMap(({ name, shape }) => [name, ...choicesOf(shape)])]);
  for (const term of terms) {
    expect(codeIn(term.en).filter((name) => !known.has(name) && !theirNames(term).includes(name))).toEqual([]);
    expect(codeIn(term.zh)).toEqual(codeIn(term.en));
  }
});

test('each entry has names of theirs, both languages, and no stray field', () => {
  for (const { en, zh } of [...DICTIONARY, ...terms]) {
    expect(en).toMatch(/^[^\p{Script=Han}]+$/u);
    expect(zh).toMatch(/\p{Script=Han}/u);
  }
  const names = terms.map((term) => theirNames(term).join());
  expect(names.filter((name, index) => name === '' || names.indexOf(name) < index)).toEqual([]);
  expect([...new Set(terms.flatMap(Object.keys))].sort()).toEqual(['en', 'exgas', 'lesson', 'ours', 'unreal', 'zh']);
});

test('it points to lessons of the course, and to every one', () => {
  expect(new Set(terms.flatMap(({ lesson }) => lesson ?? []))).toEqual(new Set(COURSE.map(({ id }) => id)));
});

test.each([
  ['CooldownGameplayEffect', 'en', 'Ability › Cooldown'],
  ['stack limit count', 'en', 'Stacking › LimitCount'],
  ['docost', 'en', 'CommitAbility'],
  ['净化', 'zh', 'Effect › RemoveEffectsWithTags'],
] as const)('a search for %s finds its one entry', (search, language, name) => {
  const found = sectionsMatching(search, language).flatMap((section) => section.terms);
  expect(found.map(({ ours }) => ours)).toEqual([expect.arrayContaining([name])]);
});

test('the reference searches it, and says where we have nothing', () => {
  expect(fromDictionary(' ')).toEqual([]);
  expect(fromDictionary('MMC')).toMatchObject([{ help: expect.stringContaining('`Calculations`') as string }]);
  expect(fromDictionary('NonInstanced')).toMatchObject([{ help: expect.stringMatching(/^Nothing in/) as string }]);
});

test('a link keeps its search', () => {
  for (const search of ['', 'Set By Caller', 'a&b (c).'])
    expect(parseLink(dictionaryLink(search)).dictionary).toBe(search);
  expect(parseLink('#dictionary').dictionary).toBe('');
  expect(parseLink('#lesson=tags').dictionary).toBeUndefined();
});
