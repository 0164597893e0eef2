import { expect, test } from 'vitest';
import { textCell } from '../../web/engine/worker/csv.js';

test.each([
  ['法师', '法师'],
  ['=1+1', "'=1+1"],
  ['+HP', "'+HP"],
  ['-HP', "'-HP"],
  ['@home', "'@home"],
  [' =1', "' =1"],
  ['a,"b"', '"a,""b"""'],
  ['=a,b', `"'=a,b"`],
])('the name %j is the cell %j', (name, cell) => {
  expect(textCell(name)).toBe(cell);
});
