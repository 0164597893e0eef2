/** A chart's axis: from values to pixels, with round ticks. */
import { roundStep } from '../../../base/math.js';

export type Extent = readonly [low: number, high: number];
export type Scale = (value: number) => number;

/** Never of no length, so that it can be divided by. */
export function extentOf(values: readonly number[], margin = 0): Extent {
  if (values.length === 0) return [0, 1];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const room = high > low ? (high - low) * margin : Math.abs(low) / 10 || 1;
  return [low >= 0 ? Math.max(0, low - room) : low - room, high + room];
}

export function scaleOf([low, high]: Extent, from: number, to: number): Scale {
  return (value) => from + ((value - low) / (high - low)) * (to - from);
}

export function ticksOf([low, high]: Extent, most: number): number[] {
  const step = roundStep((high - low) / Math.max(2, most));
  const first = Math.ceil(low / step - 1e-9);
  const length = Math.floor(high / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

export type Spot = readonly [x: number, y: number];

export function lineThrough(spots: readonly Spot[]): string {
  return spots.map(([x, y], index) => `${index === 0 ? 'M' : 'L'}${x.toFixed(1)} ${y.toFixed(1)}`).join('');
}

export function areaBetween(upper: readonly Spot[], lower: readonly Spot[]): string {
  return upper.length === 0 ? '' : `${lineThrough([...upper, ...lower.toReversed()])}Z`;
}
