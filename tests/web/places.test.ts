import { Text } from '@codemirror/state';
import { expect, test } from 'vitest';
import type { Definition, Place } from '#engine';
import { definitionAt, rangeOf } from '../../web/features/editor/places.js';

const place = (line: number, column: number, endLine: number, endColumn: number): Place => ({
  file: 'a.yaml',
  line,
  column,
  endLine,
  endColumn,
});

function covered(lines: string[], at: Place): string {
  const doc = Text.of(lines);
  const { from, to } = rangeOf(doc, at);
  return doc.sliceString(from, to);
}

test('columns count characters, past Chinese text, emoji and a byte order mark', () => {
  expect(covered(['a: 1', '火🔥: oops'], place(2, 5, 2, 9))).toBe('oops');
  expect(covered(['\uFEFFoops: 1'], place(1, 1, 1, 5))).toBe('oops');
});

test('a place past the end of the text stays inside it', () => {
  expect(covered(['a: 1'], place(1, 4, 9, 1))).toBe('1');
  expect(covered(['a: 1'], place(1, 30, 1, 40))).toBe('');
});

test('the cursor is in the innermost definition around it', () => {
  const define = (kind: Definition['kind'], name: string, at: Place): Definition => ({
    kind,
    name,
    place: at,
    description: '',
    look: { color: '', icon: '' },
  });
  const all = [define('ability', 'Bolt', place(1, 1, 10, 1)), define('effect', 'Burn', place(4, 3, 6, 9))];
  const names = [3, 4, 6, 7, 10].map((line) => definitionAt(all, 'a.yaml', line)?.name);
  expect(names).toEqual(['Bolt', 'Burn', 'Burn', 'Bolt', undefined]);
  expect(definitionAt(all, 'b.yaml', 4)).toBeUndefined();
});
