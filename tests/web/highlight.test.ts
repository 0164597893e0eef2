import { expect, test } from 'vitest';
import { bestStretch, type Happening } from '../../web/features/gallery/highlight.js';

const at = (tick: number, kind: Happening['kind'], subject: string): Happening => ({ tick, kind, subject });
const attacks = [0, 10, 20, 30, 40].flatMap((tick) => [at(tick, 'Cast', 'Attack'), at(tick, 'Damage', 'Physical')]);

test('a card shows the skill and little else, rather than more blows that are all alike', () => {
  const skill = [at(200, 'Cast', 'Nova'), at(210, 'Area', 'Ring'), at(220, 'Damage', 'Fire')];
  expect(bestStretch([...attacks, ...skill], 10, 1000)).toEqual([196, 234]);
});

test('a card keeps within its run, and has one even if nothing is cast, or nothing happens', () => {
  expect(bestStretch(attacks, 10, 45)).toEqual([0, 45]);
  expect(bestStretch([at(100, 'Heal', '')], 10, 1000)).toEqual([96, 114]);
  expect(bestStretch([], 10, 1000)).toEqual([0, 14]);
});
