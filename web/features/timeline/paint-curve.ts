/** An attribute's stepped curves: current solid, base dotted where it differs, and the pinned run's dashed. */
import type { LaneData } from '#engine';
import { POINT } from '#engine/lanes';
import type { RunView } from '../../engine/run-view.js';
import { font, outline, wash, type Context } from '../../base/look/paint.js';
import { brief, signed } from '../../base/text/format.js';
import type { Pen } from './glyphs.js';
import { extentOf, pointIndexAt } from '../../engine/records.js';
import type { Band, Layer, Scene } from './scene.js';

const PADDING = 4;
const MOST_LABELLED_STEPS = 60;

type Height = (value: number) => number;

/** From zero if the values come anywhere near it; otherwise a scratch on a training dummy would not show. */
function heightsFor(band: Band, curves: readonly LaneData[]): Height {
  const extents = curves.map(({ points }) => extentOf(points));
  const high = Math.max(...extents.map((extent) => extent.high));
  const least = Math.min(...extents.map((extent) => extent.low));
  const low = least >= 0 && least < high / 2 ? 0 : least - (high - least) / 5;
  const perValue = (band.height - PADDING - 1) / (high - low || 1);
  return (value) => band.top + PADDING + (high - value) * perValue;
}

/** A curve that falls to nothing in a death, and stays there, ends with it. */
function endOf(run: RunView, points: Float64Array): number {
  const last = points.subarray(-POINT.size);
  const death = last[POINT.current] === 0 && run.data.deaths.find(({ tick }) => tick === last[POINT.tick]);
  return death ? death.tick : run.summary.lastTick;
}

/** Traces the steps in view, with one vertical stroke for all that share a pixel. Returns where they start and end. */
function trace(context: Context, { run, scale }: Layer, points: Float64Array, column: number, yOf: Height) {
  const first = Math.max(0, pointIndexAt(points, scale.tick(0))) * POINT.size;
  const last = pointIndexAt(points, scale.tick(scale.width)) * POINT.size;
  const left = Math.max(-2, scale.x(points[first] ?? 0));
  const right = Math.max(left, Math.min(scale.width + 2, scale.x(endOf(run, points))));
  let y = yOf(points[first + column] ?? 0);
  context.beginPath();
  context.moveTo(left, y);
  for (let at = first + POINT.size; at <= last;) {
    const x = scale.x(points[at] ?? 0);
    const before = y;
    let [top, bottom] = [y, y];
    for (const end = scale.tick(x + 1); at <= last && (points[at] ?? 0) < end; at += POINT.size) {
      y = yOf(points[at + column] ?? 0);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
    context.lineTo(x, before);
    if (top < Math.min(before, y)) context.lineTo(x, top);
    if (bottom > Math.max(before, y)) context.lineTo(x, bottom);
    context.lineTo(x, y);
  }
  context.lineTo(right, y);
  return { left, right };
}

export function paintCurve(pen: Pen, scene: Scene, band: Band, data: LaneData, ghost: LaneData | undefined): void {
  const { context, color, ink } = pen;
  const yOf = heightsFor(band, ghost ? [data, ghost] : [data]);
  context.lineJoin = 'bevel';
  if (ghost && scene.ghost) {
    trace(context, scene.ghost, ghost.points, POINT.current, yOf);
    outline(context, ink.muted, 1, [4, 3]);
  }
  if (extentOf(data.points).modified) {
    trace(context, scene, data.points, POINT.base, yOf);
    outline(context, color, 1, [1, 2]);
  }
  const { left, right } = trace(context, scene, data.points, POINT.current, yOf);
  // Canvases stroke hairlines many times faster, and a dense curve reads better thin.
  const dense = data.points.length / POINT.size / scene.run.summary.lastTick / scene.scale.perTick > 0.2;
  outline(context, color, dense ? 1 : 1.5);
  context.lineTo(right, band.top + band.height - 1);
  context.lineTo(left, band.top + band.height - 1);
  wash(context, color, 0.13);
}

/** Writes the size of each step after it, on the roomier side of the curve, wherever there is room before the next. */
export function labelSteps(
  context: Context,
  { run, scale, ink }: Scene,
  band: Band,
  data: LaneData,
  name: string,
): void {
  const { points } = data;
  const first = Math.max(1, pointIndexAt(points, scale.tick(0)));
  const last = pointIndexAt(points, scale.tick(scale.width));
  if (last - first > MOST_LABELLED_STEPS) return;
  const yOf = heightsFor(band, [data]);
  const read = (index: number, column: number) => points[index * POINT.size + column] ?? Infinity;
  context.font = font(9.5, 500);
  context.fillStyle = ink.muted;
  let before = read(first - 1, POINT.current);
  for (let index = first; index <= last; index++) {
    const [tick, next, value] = [read(index, POINT.tick), read(index + 1, POINT.tick), read(index, POINT.current)];
    if (next === tick || value === before) continue;
    const [text, x, y] = [
      signed(value - before, (step) => run.reading(name, step, brief)),
      scale.x(tick) + 3,
      yOf(value),
    ];
    before = value;
    if (x + context.measureText(text).width + 2 > Math.min(scale.x(next), scale.width)) continue;
    context.fillText(text, x, y < band.top + band.height / 2 ? y + 8 : y - 6);
  }
}
