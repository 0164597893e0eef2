import { expect, test } from 'vitest';
import { keyOf } from '../../web/base/keys.js';

const NONE = { shiftKey: false, ctrlKey: false, metaKey: false, altKey: false };

test.each([
  ['a French digit', { key: '&', code: 'Digit1' }, '1'],
  ['a French digit with Shift', { key: '1', code: 'Digit1', shiftKey: true }, '1'],
  ['a Dvorak letter', { key: 'p', code: 'KeyR' }, 'P'],
  ['a Russian letter', { key: 'з', code: 'KeyP' }, 'P'],
  ['a French question mark', { key: '?', code: 'KeyM', shiftKey: true }, '?'],
  ['a German question mark', { key: '?', code: 'Minus', shiftKey: true }, '?'],
  ['plus without Shift', { key: '=', code: 'Equal' }, '+'],
  ['Shift and an arrow', { key: 'ArrowLeft', code: 'ArrowLeft', shiftKey: true }, 'Shift ←'],
  ['Command and Enter', { key: 'Enter', code: 'Enter', metaKey: true }, 'Ctrl Enter'],
  ['the browser’s own Back', { key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }, ''],
])('%s', (_, press, name) => {
  expect(keyOf({ ...NONE, ...press })).toBe(name);
});
