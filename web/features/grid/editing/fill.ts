/** Filling a range from the cells that it has. */
import { decimal } from '../../../base/text/format.js';
import { BLANK, cellAt, entryAt, levelAt, linesOf } from '../grid.js';
import type { Direction, Entry, Grid, Range, Spot } from '../grid.js';
import { words } from '../words.js';

const eased = (ease: (share: number) => number) => (from: number, to: number, share: number) =>
  from + (to - from) * ease(share);

/** Each gives the value at a share of the way from one number to another. */
const CURVES = {
  line: eased((share) => share),
  geometric: (from: number, to: number, share: number) => from * (to / from) ** share,
  easeIn: eased((share) => share ** 2),
  easeOut: eased((share) => 1 - (1 - share) ** 2),
  easeInOut: eased((share) => share ** 2 * (3 - 2 * share)),
};

export type Curve = keyof typeof CURVES;
export const CURVE_NAMES = Object.keys(CURVES) as Curve[];

/** Rounding may move a number by this share of a mean step. */
const MOST_ROUNDING = 0.05;
const MOST_PLACES = 4;

/** Copies the first row down, or the first column across. A range that has only that takes the one before it. */
export function repeated(grid: Grid, range: Range, direction: Direction): Entry[] {
  const top = direction === 'down' && range.top === range.bottom ? Math.max(0, range.top - 1) : range.top;
  const left = direction === 'across' && range.left === range.right ? Math.max(0, range.left - 1) : range.left;
  return linesOf({ ...range, top, left }, direction).flatMap(([first, ...rest]) =>
    rest.map((spot) => entryAt(spot, (first && cellAt(grid, first)) ?? BLANK)),
  );
}

/** Between each line's first and last numbers. A straight or geometric one goes on to the end of the range. */
export function alongCurve(grid: Grid, range: Range, curve: Curve): Entry[] {
  const lengths = { down: range.bottom - range.top + 1, across: range.right - range.left + 1 };
  const other = grid.direction === 'down' ? 'across' : 'down';
  const direction = lengths[grid.direction] > 1 ? grid.direction : other;
  const entries = linesOf(range, direction).flatMap((line) => {
    const spots = line.filter((spot) => canTakeNumber(grid, spot));
    return filledLine(grid, spots, stepsOf(grid, spots, direction), curve);
  });
  if (entries.length === 0) throw new Error(words.needsEnds);
  return entries;
}

/** Headers and expressions are left alone. */
function canTakeNumber(grid: Grid, spot: Spot): boolean {
  const cell = cellAt(grid, spot);
  return cell ? cell.value !== null || cell.text.trim() === '' : grid.reshape !== undefined;
}

/** How far along each is: by its level, where they all have one, as levels may skip. */
function stepsOf(grid: Grid, spots: readonly Spot[], direction: Direction): number[] {
  const isOfLevels = direction === grid.direction && spots[0]?.column !== grid.keyColumn;
  const levels = isOfLevels ? spots.flatMap((spot) => levelAt(grid, spot) ?? []) : [];
  const rise = levels.length === spots.length && levels.every((level, at) => level > (levels[at - 1] ?? -Infinity));
  return rise ? levels : spots.map((_, index) => index);
}

function filledLine(grid: Grid, spots: readonly Spot[], steps: readonly number[], curve: Curve): Entry[] {
  const numbers = spots.flatMap((spot, index) => {
    const { value, isPercentage } = cellAt(grid, spot) ?? BLANK;
    return value === null ? [] : { index, step: steps[index] ?? 0, isPercentage, value };
  });
  const [first, last] = [numbers[0], numbers.at(-1)];
  if (!first || !last || first === last) return [];
  if (curve === 'geometric' && first.value * last.value <= 0) throw new Error(words.needsOneSign);
  const { isPercentage } = first;
  const unit = isPercentage ? 100 : 1;
  const [from, to] = [first.value * unit, last.value * unit];
  const end = curve === 'line' || curve === 'geometric' ? spots.length : last.index + 1;
  const exact = steps
    .slice(first.index, end)
    .map((step) => CURVES[curve](from, to, (step - first.step) / (last.step - first.step)));
  const places = placesFor(exact, [from, to], Math.abs(to - from) / (last.index - first.index));
  return exact.flatMap((value, count) => {
    const spot = spots[first.index + count];
    if (!spot || count === 0 || first.index + count === last.index) return [];
    return { ...spot, text: '', value: Number(decimal(Number(value.toFixed(places)) / unit)), isPercentage };
  });
}

/** As many decimals as the ends have, and more only if the curve's shape needs them. */
function placesFor(values: readonly number[], ends: readonly number[], meanStep: number): number {
  const holds = (numbers: readonly number[], places: number, error: number) =>
    numbers.every((value) => Math.abs(Number(value.toFixed(places)) - value) <= error + 1e-9);
  let places = 0;
  while (places < MOST_PLACES && !(holds(ends, places, 0) && holds(values, places, meanStep * MOST_ROUNDING))) places++;
  return places;
}
