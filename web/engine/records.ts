/** Reads the engine's flat lane arrays. */
import type { LaneData } from '#engine';
import { BAR, BAR_KINDS, MARK, MARK_KINDS, POINT } from '#engine/lanes';
import { lowerBound } from '../base/search.js';

export type BarKind = (typeof BAR_KINDS)[number];
export type MarkKind = (typeof MARK_KINDS)[number];

export interface Bar {
  readonly from: number;
  readonly to: number;
  readonly row: number;
  readonly kind: BarKind;
  readonly event: number;
  readonly count: number;
  readonly label: string;
}

export interface Mark {
  readonly tick: number;
  readonly row: number;
  readonly kind: MarkKind;
  readonly event: number;
}

/** Visits the bars that touch the ticks `first` to `last`. */
export function eachBar({ bars, labels }: LaneData, first: number, last: number, visit: (bar: Bar) => void): void {
  const end = lowerBound(bars, Math.floor(last) + 1, BAR.size) * BAR.size;
  for (let at = 0; at < end; at += BAR.size) {
    const to = bars[at + BAR.to] ?? 0;
    if (to < first) continue;
    const label = bars[at + BAR.label] ?? -1;
    visit({
      from: bars[at + BAR.from] ?? 0,
      to,
      row: bars[at + BAR.row] ?? 0,
      kind: BAR_KINDS[bars[at + BAR.kind] ?? 0] ?? 'cast',
      event: bars[at + BAR.event] ?? -1,
      count: bars[at + BAR.count] ?? 0,
      label: label < 0 ? '' : (labels[label] ?? ''),
    });
  }
}

export function barsOf(data: LaneData, kind: BarKind): Bar[] {
  const found: Bar[] = [];
  eachBar(data, 0, Infinity, (bar) => bar.kind === kind && found.push(bar));
  return found;
}

export function eachMark({ marks }: LaneData, first: number, last: number, visit: (mark: Mark) => void): void {
  const end = lowerBound(marks, Math.floor(last) + 1, MARK.size) * MARK.size;
  for (let at = lowerBound(marks, first, MARK.size) * MARK.size; at < end; at += MARK.size) {
    visit({
      tick: marks[at + MARK.tick] ?? 0,
      row: marks[at + MARK.row] ?? 0,
      kind: MARK_KINDS[marks[at + MARK.kind] ?? 0] ?? 'action',
      event: marks[at + MARK.event] ?? -1,
    });
  }
}

const cooling = new WeakMap<Int32Array, boolean>();

export function hasCooldown({ bars }: LaneData): boolean {
  const cooldown = BAR_KINDS.indexOf('cooldown');
  const found = cooling.get(bars) ?? bars.some((value, at) => at % BAR.size === BAR.kind && value === cooldown);
  cooling.set(bars, found);
  return found;
}

/** The index of the last point at or before a tick; -1 if the curve has not begun. */
export function pointIndexAt(points: Float64Array, tick: number): number {
  return lowerBound(points, Math.floor(tick) + 1, POINT.size) - 1;
}

export function valueAt(data: LaneData | undefined, tick: number): { base: number; current: number } | undefined {
  const at = data ? pointIndexAt(data.points, tick) * POINT.size : -1;
  const [base, current] = [data?.points[at + POINT.base], data?.points[at + POINT.current]];
  return base === undefined || current === undefined ? undefined : { base, current };
}

export interface Extent {
  readonly low: number;
  readonly high: number;
  /** Whether base and current ever differ. */
  readonly modified: boolean;
}

const extents = new WeakMap<Float64Array, Extent>();

export function extentOf(points: Float64Array): Extent {
  const known = extents.get(points);
  if (known) return known;
  const extent = { low: Infinity, high: -Infinity, modified: false };
  for (let at = 0; at < points.length; at += POINT.size) {
    const [base, current] = [points[at + POINT.base] ?? 0, points[at + POINT.current] ?? 0];
    extent.low = Math.min(extent.low, base, current);
    extent.high = Math.max(extent.high, base, current);
    extent.modified ||= base !== current;
  }
  extents.set(points, extent);
  return extent;
}
