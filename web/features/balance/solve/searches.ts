/** From what was chosen in the form to the searches that answer it. */
import type { Knob } from '#engine';
import { dialOf, exact, isLevel, type Range } from '../knobs/ranges.js';
import type { Search } from './solve.js';

/** `knobs` are those that the range varies. None if it makes no sense. */
export function searchesOf(range: Range, knobs: readonly Knob[], levels: Search['levels']): Search[] {
  const { from, to } = range;
  const [first] = knobs;
  if (!first || from === null || to === null || from >= to) return [];
  if (range.scope !== 'each') return [{ ...dialOf(range, first), from, to, whole: isLevel(first), levels }];
  // The range is of factors, and no factor moves a 0.
  const largest = Math.max(...knobs.map(({ value }) => Math.abs(value))) || 1;
  return knobs.map(({ name, isPercentage, value, level }) => {
    const ends = [from, to].map((factor) => exact(factor * (value || largest)));
    return { name, isPercentage, from: Math.min(...ends), to: Math.max(...ends), levels: [level] };
  });
}
