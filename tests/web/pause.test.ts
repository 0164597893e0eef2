import { expect, test } from 'vitest';
import { pauseInTyping } from '../../web/engine/pause.js';

test.each([
  [0, 200],
  [700, 550],
  [30_000, 1_000],
])('%i files of a thousand characters wait %i ms for their names', (count, pause) => {
  expect(pauseInTyping(Array(count).fill({ name: 'a.yaml', text: ' '.repeat(1_000) }))).toBe(pause);
});
