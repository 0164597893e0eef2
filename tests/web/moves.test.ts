import { expect, test } from 'vitest';
import { movesBetween, type Figure } from '../../web/features/compare/moves.js';

const figure = (kind: Figure['kind'], value: number): Figure => ({ key: kind, unit: 'u', kind, name: 'HP', value });
const told = (before: Figure[], after: Figure[]) =>
  movesBetween(before, after).map((move) => [move.kind, move.before, move.after]);

test('only what differs is listed, be it by the engine’s smallest step', () => {
  expect(told([figure('taken', 0.3), figure('final', 5)], [figure('taken', 0.3), figure('final', 5.000001)])).toEqual([
    ['final', 5, 5.000001],
  ]);
});

test('a total that a run lacks is 0, and a death that it lacks is nothing', () => {
  expect(told([figure('casts', 2)], [figure('death', 3)])).toEqual([
    ['death', null, 3],
    ['casts', 2, 0],
  ]);
});

test('an extreme is listed only if the final value does not say the same', () => {
  const before = [figure('lowest', 900), figure('highest', 1000), figure('final', 900)];
  const after = [figure('lowest', 800), figure('highest', 1200), figure('final', 800)];
  expect(told(before, after)).toEqual([
    ['final', 900, 800],
    ['highest', 1000, 1200],
  ]);
});
