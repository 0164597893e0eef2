import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { appendItem, has, setPoint } from '../../web/base/splice/edits.js';
import { flow } from '../../web/base/splice/flow.js';
import { applySplice, difference, type Splice } from '../../web/base/splice/splice.js';
import { anyProject, anyText, type Scenario } from './yaml-writer.js';

const RUNS = { seed: 20_260_101, numRuns: 400 };
const SCRIPT = ['Scenarios', 'Duel', 'Script'];
const POSITION = ['Scenarios', 'Duel', 'Units', 'mage', 'Position'];

function spliced(text: string, splice: Splice | null): string {
  if (!splice) throw new Error(`Refused to splice:\n${text}`);
  return applySplice(text, splice);
}

const commentsOf = (text: string) => text.match(/ ?# note.*/g) ?? [];

function expectLayoutKept(before: string, after: string): void {
  expect(commentsOf(after)).toEqual(commentsOf(before));
  if (before.includes('\r\n')) expect(after).not.toMatch(/[^\r]\n/);
  else expect(after).not.toContain('\r');
}

describe('in any style, with comments, CRLF and Chinese text about', () => {
  test('appending a command only inserts, and adds just that command', async () => {
    const anyCommand = fc.record({ At: fc.nat(600), Cast: anyText }, { noNullPrototype: true });
    const property = fc.property(anyProject, anyCommand, ({ text, data, scenario }, command) => {
      const splice = appendItem(text, ['Scenarios', scenario, 'Script'], command);
      const after = spliced(text, splice);
      const wanted = structuredClone(data);
      const target = wanted.Scenarios[scenario] as Scenario;
      target.Script = [...(target.Script ?? []), command];

      expect(parse(after)).toEqual(wanted);
      expect(splice?.to).toBe(splice?.from);
      expect(splice?.insert.replace(flow(command), '')).toMatch(/^[\s,[\]-]*(Script:)?[\s[\]-]*$/);
      expectLayoutKept(text, after);
    });
    await fc.assert(property, RUNS);
  });

  test('moving a unit changes its position alone', async () => {
    const anyCoordinate = fc.integer({ min: -200, max: 200 }).map((tenths) => tenths / 10);
    const property = fc.property(anyProject, anyCoordinate, anyCoordinate, ({ text, data, scenario, unit }, x, y) => {
      const after = spliced(text, setPoint(text, ['Scenarios', scenario, 'Units', unit, 'Position'], x, y));
      const wanted = structuredClone(data);
      const { Units } = wanted.Scenarios[scenario] as Scenario;
      Units[unit] = { ...Units[unit], Position: [x, y] };

      expect(parse(after)).toEqual(wanted);
      const withoutNumbers = (whole: string) => whole.replace(/-?\d+(\.\d+)?/g, '');
      const hadPosition = data.Scenarios[scenario]?.Units[unit]?.Position !== undefined;
      if (hadPosition) expect(withoutNumbers(after)).toBe(withoutNumbers(text));
      else expect(after.length - text.length).toBe(difference(text, after).insert.length);
      expectLayoutKept(text, after);
    });
    await fc.assert(property, RUNS);
  });

  test('any text is written so that it reads back the same', async () => {
    const property = fc.property(fc.oneof(anyText, fc.string()), (text) => {
      expect(parse(flow({ Cast: text }))).toEqual({ Cast: text });
    });
    await fc.assert(property, RUNS);
  });

  test('the difference of two texts turns one into the other, and keeps their common ends', async () => {
    const property = fc.property(fc.string(), fc.string(), fc.string(), fc.string(), (head, was, now, tail) => {
      const splice = difference(head + was + tail, head + now + tail);
      expect(applySplice(head + was + tail, splice)).toBe(head + now + tail);
      expect(splice.insert.length).toBeLessThanOrEqual(now.length);
    });
    await fc.assert(property, RUNS);
  });
});

describe('appending', () => {
  test.each([
    ['Scenarios:\n  Duel:\n    Seed: 2', 'Scenarios:\n  Duel:\n    Seed: 2\n    Script:\n      - {At: 1}'],
    ['scenarios: {Duel: {script: []}}', 'scenarios: {Duel: {script: [{At: 1}]}}'],
    ['Scenarios: {Duel}', 'Scenarios: {Duel: {Script: [{At: 1}]}}'],
    ['Scenarios:\n  Duel:\n    Script: ~ # soon\n', 'Scenarios:\n  Duel:\n    Script: [{At: 1}] # soon\n'],
    ['Tags: [A]\n---\nScenarios: {Duel: {}}\n', 'Tags: [A]\n---\nScenarios: {Duel: {Script: [{At: 1}]}}\n'],
    ['\uFEFFScenarios: {Duel: {}}', '\uFEFFScenarios: {Duel: {Script: [{At: 1}]}}'],
    [
      'Scenarios:\n  Duel:\n    Description: |\n      Two lines\n      of text\n  Other: {}\n',
      'Scenarios:\n  Duel:\n    Description: |\n      Two lines\n      of text\n    Script:\n      - {At: 1}\n  Other: {}\n',
    ],
  ])('to %j', (before, after) => {
    expect(spliced(before, appendItem(before, SCRIPT, { At: 1 }))).toBe(after);
  });

  test.each([
    ['an anchor that is used again', 'Scenarios:\n  Duel: {Script: &s [{At: 0}]}\n  Other: {Script: *s}'],
    ['an alias', 'Scenarios:\n  Other: {Script: &s [{At: 0}]}\n  Duel: {Script: *s}'],
    ['a merge that it would hide', 'Scenarios:\n  Other: &o {Script: [{At: 0}]}\n  Duel: {<<: *o}'],
    ['a scenario that is not there', 'Scenarios: {duel: {}}'],
  ])('is refused for %s', (_, text) => {
    expect(appendItem(text, SCRIPT, { At: 1 })).toBeNull();
  });
});

test('a move rewrites only the digits that differ', () => {
  const text = 'Scenarios: {Duel: {Units: {mage: {Position: [ 12,  3 ]}}}}';
  expect(setPoint(text, POSITION, 12, 4)).toEqual({ from: text.indexOf('3'), to: text.indexOf('3') + 1, insert: '4' });
});

test('a position that came through a merge is overridden in place', () => {
  const text = 'Scenarios: {Duel: {Units: {a: &a {Position: [1, 1]}, mage: {<<: *a}}}}';
  expect(spliced(text, setPoint(text, POSITION, 2, 0))).toContain('mage: {<<: *a, Position: [2, 0]}');
});

test('words match in any case, and names only exactly', () => {
  expect(has('SCENARIOS: {Duel: {}}', ['Scenarios', 'Duel'])).toBe(true);
  expect(has('Scenarios: {DUEL: {}}', ['Scenarios', 'Duel'])).toBe(false);
});
