import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { Typed, type Value } from '../../web/base/splice/flow.js';
import {
  duplicate,
  insertItem,
  move,
  pathAt,
  rangeAt,
  read,
  remove,
  renameKey,
  setValue,
  wrap,
} from '../../web/base/splice/operations.js';
import { word } from '../../web/base/splice/path.js';
import { difference } from '../../web/base/splice/splice.js';
import { anyProject, anyText } from './yaml-writer.js';

const RUNS = { seed: 20_260_102, numRuns: Number(process.env.GASLAB_PROPERTY_RUNS ?? 300) };

/** The oracle: the `yaml` package's own reading, with maps as lists of pairs so that their order counts. */
type Data = string | number | boolean | null | Branch;
interface Branch {
  isList: boolean;
  entries: [string, Data][];
}
type Steps = (string | number)[];

function dataOf(value: unknown): Data {
  if (typeof value !== 'object' || value === null) return value as Data;
  const pairs = value instanceof Map ? [...(value as Map<unknown, unknown>)] : Object.entries(value);
  const isList = Array.isArray(value);
  return { isList, entries: pairs.map(([key, item]) => [isList ? '' : String(key), dataOf(item)]) };
}

const parsed = (text: string) => dataOf(parse(text, { mapAsMap: true }) ?? {}) as Branch;
const isBranch = (data: Data): data is Branch => typeof data === 'object' && data !== null;

interface Found {
  path: Steps;
  holder: Branch;
  index: number;
  value: Data;
}

function everyEntry(holder: Branch, above: Steps = []): Found[] {
  return holder.entries.flatMap(([key, value], index) => {
    const path = [...above, holder.isList ? index : key];
    return [{ path, holder, index, value }, ...(isBranch(value) ? everyEntry(value, path) : [])];
  });
}

const commentsOf = (text: string) => text.match(/# note[^\r\n]*/g) ?? [];
const plain = { noNullPrototype: true };
const anyScalar = fc.oneof(anyText, fc.integer(), fc.boolean(), fc.constantFrom('max($A, 1)', '10% * $B', 'a\nb\n'));
const anyValue: fc.Arbitrary<Value> = fc.oneof(
  anyScalar,
  fc.array(anyScalar, { maxLength: 3 }),
  fc.record({ If: fc.record({ Condition: anyScalar, Then: fc.array(fc.record({ Wait: anyScalar }, plain)) }, plain) }),
);

/** Gives `check` a random file, its data to change, and a way to pick from a list. */
function forAnyFile(check: (text: string, data: Branch, pick: <T>(from: T[]) => T, value: Value) => string | null) {
  const property = fc.property(
    anyProject,
    fc.array(fc.nat(), { minLength: 3, maxLength: 3 }),
    anyValue,
    ({ text }, picks, value) => {
      const data = parsed(text);
      let turn = 0;
      function pick<T>(from: T[]): T {
        fc.pre(from.length > 0);
        return from[(picks[turn++] ?? 0) % from.length] as T;
      }
      const after = check(text, data, pick, value);
      expect(after, text).not.toBeNull();
      // A file with no last line break keeps none, which takes one from a `|` block that ends it.
      expect(parsed(`${after ?? ''}\n`)).toEqual(data);
      if (text.includes('\r\n')) expect(after).not.toMatch(/[^\r]\n/);
      else expect(after).not.toContain('\r');
      return true;
    },
  );
  return fc.assert(property, RUNS);
}

const branches = (data: Branch, isList: boolean) =>
  everyEntry(data).flatMap(({ path, value }) => (isBranch(value) && value.isList === isList ? [{ path, value }] : []));

describe('in any style, with comments, CRLF and Chinese text about', () => {
  test('inserting adds one item, and takes nothing away', () =>
    forAnyFile((text, data, pick, value) => {
      const list = pick(branches(data, true));
      const index = pick([0, ...list.value.entries.map((_, at) => at + 1)]);
      const after = insertItem(text, list.path, index, value) ?? '';
      const { from, to } = difference(text, after);
      if (list.value.entries.length > 0) expect(to).toBe(from);
      expect(commentsOf(after)).toEqual(commentsOf(text));
      list.value.entries.splice(index, 0, ['', dataOf(value)]);
      return after;
    }));

  test('setting a new field makes its parents, and keeps every comment', () =>
    forAnyFile((text, data, pick, value) => {
      const map = pick([{ path: [], value: data }, ...branches(data, false)]);
      const after = setValue(text, [...map.path, 'New', 'Field'], value, pick(['block', 'flow'] as const)) ?? '';
      expect(commentsOf(after)).toEqual(commentsOf(text));
      map.value.entries.push(['New', dataOf({ Field: value })]);
      return after;
    }));

  test('setting a value replaces it alone', () =>
    forAnyFile((text, data, pick, value) => {
      const { path, holder, index, value: old } = pick(everyEntry(data));
      const after = setValue(text, path, value) ?? '';
      if (!isBranch(old)) expect(commentsOf(after)).toEqual(commentsOf(text));
      holder.entries[index] = [holder.entries[index]?.[0] ?? '', dataOf(value)];
      return after;
    }));

  test('deleting only takes text away, and only around that entry', () =>
    forAnyFile((text, data, pick) => {
      const { path, holder, index } = pick(everyEntry(data));
      const after = remove(text, path) ?? '';
      const range = rangeAt(text, path) ?? { from: 0, to: 0 };
      const above = text.slice(0, range.from).replace(/(?:^ *#.*\r?\n)* *$(?![\s\S])/m, '');
      const below = text.slice(range.to).replace(/^.*/, '');
      expect(commentsOf(after).length).toBeGreaterThanOrEqual(commentsOf(above).length + commentsOf(below).length);
      expect(after.length).toBeLessThan(text.length + 2);
      holder.entries.splice(index, 1);
      return after;
    }));

  test('moving an item to any list loses no comment', () =>
    forAnyFile((text, data, pick) => {
      const item = pick(everyEntry(data).filter(({ holder }) => holder.isList));
      const isInside = (path: Steps) => item.path.every((step, depth) => path[depth] === step);
      const list = pick(branches(data, true).filter(({ path }) => !isInside(path)));
      const index = pick([0, ...list.value.entries.map((_, at) => at + 1)]);
      const after = move(text, item.path, list.path, index) ?? '';
      expect(commentsOf(after).sort()).toEqual(commentsOf(text).sort());
      const moved = item.holder.entries[item.index];
      list.value.entries.splice(index, 0, ['', item.value]);
      item.holder.entries = item.holder.entries.filter((entry) => entry !== moved);
      return after;
    }));

  test("moving a map's entry reorders the map, and loses no comment", () =>
    forAnyFile((text, data, pick) => {
      const { path, holder, index, value } = pick(everyEntry(data).filter((entry) => !entry.holder.isList));
      const place = pick([0, ...holder.entries.map((_, at) => at + 1)]);
      const after = move(text, path, path.slice(0, -1), place) ?? '';
      expect(commentsOf(after).sort()).toEqual(commentsOf(text).sort());
      const moved = holder.entries[index];
      holder.entries = holder.entries.toSpliced(place, 0, [moved?.[0] ?? '', value]).filter((it) => it !== moved);
      return after;
    }));

  test('renaming touches the key alone, and renaming back restores the data', () =>
    forAnyFile((text, data, pick) => {
      const { path, holder, index, value } = pick(everyEntry(data).filter((entry) => !entry.holder.isList));
      const name = pick(['Renamed', '新 名字', 'a: b, #c', '[x]', 'null']);
      const after = renameKey(text, path, name) ?? '';
      const { from, to } = difference(text, after);
      expect(text.slice(from, to)).not.toContain('\n');
      expect(parsed(renameKey(after, [...path.slice(0, -1), name], String(path.at(-1))) ?? '')).toEqual(data);
      holder.entries[index] = [name, value];
      return after;
    }));

  test('duplicating adds a copy just after', () =>
    forAnyFile((text, data, pick) => {
      const { path, holder, index, value } = pick(everyEntry(data));
      holder.entries.splice(index + 1, 0, [holder.isList ? '' : 'Copy', value]);
      return duplicate(text, path, 'Copy');
    }));

  test('the start of an entry leads back to it', () =>
    forAnyFile((text, data, pick) => {
      const { path } = pick(everyEntry(data));
      expect(pathAt(text, rangeAt(text, path)?.from ?? 0).slice(0, path.length)).toEqual(path);
      return text;
    }));
});

describe('layout', () => {
  const ACTIONS = 'A:\n  # wind up\n  - Wait: 1 # short\n  - If:\n      Condition: x\n      Then: []\n';

  test('a first definition is laid out as a person would', () => {
    const path = [word('Effects'), 'Poison'];
    const made = setValue('', path, { Duration: 3 }) ?? '';
    const stacking = setValue(made, [...path, 'Stacking', 'LimitCount'], 5, 'flow') ?? '';
    expect(insertItem(stacking, [...path, 'OnPeriod'], 0, { Damage: new Typed('10% * $ATK') })).toBe(
      'Effects:\n  Poison:\n    Duration: 3\n    Stacking: {LimitCount: 5}\n    OnPeriod:\n      - Damage: 10% * $ATK\n',
    );
  });

  test('comments travel with what they are about', () => {
    expect(move(ACTIONS, ['A', 0], ['A', 1, 'If', 'Then'], 0)).toBe(
      'A:\n  - If:\n      Condition: x\n      Then:\n        # wind up\n        - Wait: 1 # short\n',
    );
  });

  test.each([
    ['A: B # c', 'A: [B, C] # c'],
    ['A:\n  Wait: 1\n', 'A:\n  - Wait: 1\n  - C\n'],
    ['A: max(1, 2)', 'A: ["max(1, 2)", C]'],
    ['# only a comment\n', '# only a comment\nA:\n  - C\n'],
  ])('an item is added to %j', (before, after) => {
    expect(insertItem(before, ['A'], Infinity, 'C')).toBe(after);
  });

  test.each([
    ['A: 0.5 # c\n', 'A: {B: 0.5} # c\n'],
    ['A: |\n  x = 1\n\n  y = 2\nC: 1\n', 'A:\n  B: |\n    x = 1\n\n    y = 2\nC: 1\n'],
    ['A:\n- 1 # c\n- 2\n', 'A:\n  B:\n  - 1 # c\n  - 2\n'],
  ])('%j is wrapped', (before, after) => {
    expect(wrap(before, ['A'], 'B')).toBe(after);
  });

  test('spaced-out definitions stay so', () => {
    const text = 'E:\n  A: 1\n\n  B: 2\n';
    expect(setValue(text, ['E', 'C'], 3)).toBe('E:\n  A: 1\n\n  B: 2\n\n  C: 3\n');
    expect(remove(text, ['E', 'A'])).toBe('E:\n  B: 2\n');
    expect(remove(text, ['E', 'B'])).toBe('E:\n  A: 1\n');
  });

  test('it reads through aliases and merges, and edits an anchor where it is written', () => {
    const text = 'A: &a {X: 1, L: [1]}\nB: {<<: *a, Y: 010}\n';
    expect(read(text, ['B'])).toEqual({ X: '1', L: ['1'], Y: '010' });
    expect(setValue(text, ['A', 'X'], 2)).toBe(text.replace('X: 1', 'X: 2'));
  });

  test.each([
    ['broken text', () => setValue('A: [1', ['B'], 1)],
    ['an anchor in use', () => remove('A: &a 1\nB: *a', ['A'])],
    ['an edit through an alias', () => setValue('A: &a {X: 1}\nB: *a', ['B', 'X'], 2)],
    ['hiding a merged list', () => insertItem('A: &a {L: [1]}\nB: {<<: *a}', ['B', 'L'], 0, 2)],
    ['a name that is taken', () => renameKey('A: 1\nB: 2', ['A'], 'B')],
    ['a move into itself', () => move(ACTIONS, ['A', 1], ['A', 1, 'If', 'Then'], 0)],
  ])('%s is refused', (_, edit) => {
    expect(edit()).toBeNull();
  });
});
