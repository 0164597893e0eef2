/** A lane's bars and marks. Whatever is too small or too dense to see is merged, so the cost follows the pixels. */
import type { LaneData } from '#engine';
import { circle, outline, pill } from '../../base/look/paint.js';
import { t } from '../../base/text/index.js';
import { BAR_GLYPHS, MARK_GLYPHS, type Box, type Pen } from './glyphs.js';
import { eachBar, eachMark, type Bar, type Mark } from '../../engine/records.js';
import type { Band, Layer, Scale } from './scene.js';

/** Which band a bar or mark is drawn in; null leaves it out. */
export type Placer = (record: Bar | Mark) => Band | null;

const LEAST_WIDTH = 3;
const LEAST_WIDTH_FOR_A_GLYPH = 6;
const LEAST_MARK_GAP = 4;
/** More marks in view than this are drawn as plain ticks. */
const MOST_MARK_GLYPHS = 80;
const LONG_RUN = 24;
const OFF_SCREEN = 12;

export function boxOf(bar: Bar, scale: Scale, { top, height }: Band): Box {
  const left = Math.max(-OFF_SCREEN, scale.x(bar.from));
  const right = Math.min(scale.width + OFF_SCREEN, scale.x(bar.to));
  return { left, top, width: Math.max(LEAST_WIDTH, right - left - 0.5), height };
}

function ticksInView(scale: Scale): [number, number] {
  return [scale.tick(-OFF_SCREEN), scale.tick(scale.width + OFF_SCREEN)];
}

function textOf({ kind, label, count }: Bar): string {
  const counted = (kind === 'effect' || kind === 'inactive' || kind === 'tag') && count > 1;
  return counted ? t.times(count) : label;
}

/** Joins slivers that touch into one rectangle for each band. */
class Slivers {
  readonly #pen: Pen;
  readonly #open = new Map<number, { left: number; right: number; height: number; faint: boolean }>();

  constructor(pen: Pen) {
    this.#pen = pen;
  }

  add(box: Box, faint: boolean): void {
    const open = this.#open.get(box.top);
    if (open && open.faint === faint && box.left <= open.right) {
      open.right = Math.max(open.right, box.left + box.width);
    } else {
      this.#flush(box.top);
      this.#open.set(box.top, { left: box.left, right: box.left + box.width, height: box.height, faint });
    }
  }

  finish(): void {
    for (const top of this.#open.keys()) this.#flush(top);
  }

  #flush(top: number): void {
    const open = this.#open.get(top);
    if (!open) return;
    const { context, color, ink } = this.#pen;
    const height = open.faint ? 2 : open.height;
    const opacity = context.globalAlpha;
    // A long run of slivers is a texture, and should not shout.
    if (open.right - open.left > LONG_RUN) context.globalAlpha *= 0.55;
    context.fillStyle = open.faint ? ink.muted : color;
    context.fillRect(open.left, top + (open.height - height) / 2, open.right - open.left, height);
    context.globalAlpha = opacity;
  }
}

export function paintBars(pen: Pen, data: LaneData, scale: Scale, place: Placer, selected: number | null): void {
  const slivers = new Slivers(pen);
  const chosen: Box[] = [];
  eachBar(data, ...ticksInView(scale), (bar) => {
    const band = place(bar);
    if (!band) return;
    const box = boxOf(bar, scale, band);
    if (bar.event === selected) chosen.push(box);
    if (box.width < LEAST_WIDTH_FOR_A_GLYPH) slivers.add(box, bar.kind === 'cooldown' || bar.kind === 'inactive');
    else BAR_GLYPHS[bar.kind](pen, box, textOf(bar), bar.count);
  });
  slivers.finish();
  for (const { left, top, width, height } of chosen) {
    pill(pen.context, left - 1.5, top - 1.5, width + 3, height + 3, 4);
    outline(pen.context, pen.ink.ink, 1.5);
  }
}

export function paintMarks(pen: Pen, data: LaneData, scale: Scale, place: Placer, selected: number | null): void {
  const { context, ink } = pen;
  const shown: { mark: Mark; x: number; y: number }[] = [];
  const lastX: Partial<Record<Mark['kind'], number[]>> = {};
  eachMark(data, ...ticksInView(scale), (mark) => {
    const x = scale.x(mark.tick);
    const xs = (lastX[mark.kind] ??= []);
    const crowded = x - (xs[mark.row] ?? -Infinity) < LEAST_MARK_GAP && mark.event !== selected;
    const band = crowded ? null : place(mark);
    if (!band) return;
    xs[mark.row] = x;
    shown.push({ mark, x, y: band.top + band.height / 2 });
  });
  for (const { mark, x, y } of shown) {
    if (shown.length <= MOST_MARK_GLYPHS) MARK_GLYPHS[mark.kind](pen, x, y);
    else {
      context.fillStyle = mark.kind === 'failed' || mark.kind === 'refused' ? ink.bad : ink.muted;
      context.fillRect(Math.round(x), Math.round(y) - 2, 1, 5);
    }
    if (mark.event !== selected) continue;
    circle(context, x, y, 8);
    outline(context, ink.ink, 1.5);
  }
}

/** Where a bar lies on the canvas, which is the same in two runs if it has not moved. */
function footprint({ kind, from, to }: Bar, scale: Scale): string {
  return `${kind} ${scale.x(from)} ${scale.x(to)}`;
}

export function footprints(data: LaneData | undefined, scale: Scale): Set<string> {
  const found = new Set<string>();
  if (data) eachBar(data, ...ticksInView(scale), (bar) => found.add(footprint(bar, scale)));
  return found;
}

/** The pinned run's bars, as dashed outlines. Those that the present run has too are left out, so that what moved shows. */
export function paintGhostBars(pen: Pen, data: LaneData, { scale }: Layer, place: Placer, present: Set<string>): void {
  const { context, ink } = pen;
  const drawnTo: number[] = [];
  context.beginPath();
  eachBar(data, ...ticksInView(scale), (bar) => {
    const band = bar.kind === 'cast' || bar.row === 0 || bar.kind === 'effect' ? place(bar) : null;
    const box = band && boxOf(bar, scale, band);
    if (!box || box.left + box.width < (drawnTo[bar.row] ?? -Infinity) + LEAST_WIDTH_FOR_A_GLYPH) return;
    if (present.has(footprint(bar, scale))) return;
    drawnTo[bar.row] = box.left + box.width;
    context.roundRect(box.left, box.top - 1.5, box.width, box.height + 3, 3);
  });
  outline(context, ink.muted, 1, [3, 2]);
}
