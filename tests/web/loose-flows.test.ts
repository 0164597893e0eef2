import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { read, setValue } from '../../web/base/splice/operations.js';
import { parse } from '../../web/base/splice/tree.js';
import { editor } from './editor-support.js';

const PARTS = ['{', 'Amount: [', '7,', '8', '],', 'Type: PURE', '}'];
const gap = fc.oneof(
  fc.constant(' '),
  fc
    .tuple(fc.constantFrom('\n', '\r\n', '\n\n', ' # why {\n'), fc.nat(8))
    .map(([end, indent]) => end + ' '.repeat(indent)),
);

test('wherever the engine takes a line break inside brackets, the page reads and edits the same', async () => {
  let accepted = 0;
  const agree = fc.property(fc.array(gap, { minLength: 6, maxLength: 6 }), (gaps) => {
    const text = `MainActions:\n  - Damage: ${PARTS.map((part, at) => part + (gaps[at] ?? '')).join('')}\n  - Wait: 1\n`;
    editor.update([{ name: 'Zap.yaml', text }]);
    if (editor.diagnostics().length > 0) return;
    accepted++;
    expect(read(text, ['MainActions'])).toEqual([{ Damage: { Amount: ['7', '8'], Type: 'PURE' } }, { Wait: '1' }]);
    expect(setValue(text, ['MainActions', 0, 'Damage', 'Amount', 0], 9)).toBe(text.replace('7', '9'));
  });
  await fc.assert(agree, { seed: 15, numRuns: 400 });
  expect(accepted).toBeGreaterThan(200);
});

test('a script’s brackets are left alone, and a real fault has its place', () => {
  const script = 'Script: |\n  local t = {\n  }\nA:\n  - B: {\n  C: 1\n  }\n';
  expect(read(script, ['Script'])).toBe('local t = {\n}\n');
  expect(parse('A: 1\nB: c: d\n').faultAt).toBe(8);
  expect(parse('A:\n  - B: {C: 1\nD: 2\n').broken).toBe(true);
});
