/** How each kind of bar and mark looks. Every kind has a shape of its own, so colour is never the only signal. */
import { Check, X, type IconNode } from 'lucide';
import { circle, cross, drawIcon, font, line, outline, pill, TURN, wash, type Context } from '../../base/look/paint.js';
import type { Ink } from '../../base/look/theme.js';
import { t } from '../../base/text/index.js';
import type { BarKind, MarkKind } from '../../engine/records.js';
import type { Band } from './scene.js';

export interface Pen {
  readonly context: Context;
  readonly color: string;
  readonly ink: Ink;
  /** A passive is cast once and runs all along, which is no news. */
  readonly passive?: boolean;
  /** Says whose casts these are, in a row that holds several abilities. */
  readonly badge?: { readonly icon: IconNode; readonly name: string };
}

export interface Box extends Band {
  readonly left: number;
  readonly width: number;
}

const HATCH_PITCH = 6;
const LEAST_HEIGHT_FOR_TEXT = 11;
// prettier-ignore
const HOURGLASS = [[-1, -1], [1, -1], [-1, 1], [1, 1]] as const;

function shape({ context }: Pen, { left, top, width, height }: Box, inset = 0): void {
  pill(context, left + inset, top + inset, width - 2 * inset, height - 2 * inset);
}

/** Left out if it would not fit. A bar that starts off the left edge keeps its text in view. */
function caption({ context }: Pen, box: Box, text: string, color: string): void {
  const x = Math.max(box.left, 0) + 5;
  const room = box.left + box.width - x - 2;
  if (text === '' || box.height < LEAST_HEIGHT_FOR_TEXT || room < text.length * 4) return;
  context.font = font(box.height < 15 ? 9.5 : 10.5, 600);
  if (context.measureText(text).width > room) return;
  context.fillStyle = color;
  context.fillText(text, x, box.top + box.height / 2 + 0.5);
}

function badge(pen: Pen, box: Box, { icon, name }: NonNullable<Pen['badge']>): void {
  const { left, top, width, height } = box;
  if (width < height) return;
  drawIcon(pen.context, icon, left + Math.min(width / 2, 8), top + height / 2, height - 3, pen.ink.panel);
  caption(pen, { ...box, left: left + 11, width: width - 11 }, name, pen.ink.panel);
}

function tinted(pen: Pen, box: Box, text: string, share: number): void {
  shape(pen, box);
  wash(pen.context, pen.color, share);
  pen.context.fillStyle = pen.color;
  pen.context.fillRect(box.left, box.top, 2, box.height);
  caption(pen, box, text, pen.ink.ink);
}

function cast(pen: Pen, box: Box, text: string): void {
  if (pen.passive) return tinted(pen, box, t.watcher.passive, 0.16);
  shape(pen, box);
  wash(pen.context, pen.color, box.height < LEAST_HEIGHT_FOR_TEXT ? 0.6 : 1);
  if (pen.badge) badge(pen, box, pen.badge);
  else caption(pen, box, text, pen.ink.panel);
}

function hatched(pen: Pen, box: Box, text: string): void {
  const { context } = pen;
  context.save();
  shape(pen, box, 0.5);
  outline(context, pen.color);
  context.clip();
  context.beginPath();
  for (let x = box.left - box.height; x < box.left + box.width; x += HATCH_PITCH) {
    context.moveTo(x, box.top + box.height);
    context.lineTo(x + box.height, box.top);
  }
  context.globalAlpha *= 0.55;
  context.stroke();
  context.restore();
  caption(pen, box, text, pen.ink.ink);
}

function bricks(pen: Pen, box: Box, text: string): void {
  const { context } = pen;
  const { left, top, width, height } = box;
  context.beginPath();
  context.rect(left + 0.5, top + 0.5, width - 1, height - 1);
  wash(context, pen.color, 0.14);
  // The joints are at the foot, clear of the caption.
  for (let x = left + 2 * HATCH_PITCH; x < left + width; x += 2 * HATCH_PITCH) context.rect(x, top + height - 3, 0, 2);
  outline(context, pen.color);
  caption(pen, box, text, pen.ink.ink);
}

/** Ticked along its top, as a clock's face is. */
function dial(pen: Pen, box: Box, text: string): void {
  tinted(pen, box, text, 0.2);
  pen.context.fillStyle = pen.color;
  for (let x = box.left + HATCH_PITCH; x < box.left + box.width; x += HATCH_PITCH)
    pen.context.fillRect(x, box.top, 1, 3);
}

/** A line with a stop at its end. */
function waiting(pen: Pen, { left, top, width, height }: Box): void {
  const { context } = pen;
  const middle = Math.round(top + height / 2);
  context.fillStyle = pen.ink.muted;
  context.globalAlpha *= 0.5;
  context.fillRect(left, middle - 1, width, 2);
  context.fillRect(left + width - 1.5, middle - 4, 1.5, 8);
  context.globalAlpha *= 2;
}

/** A command that waits for its answer, with a sign for what that is. */
function awaited(tone: 'good' | 'bad' | 'muted', sign: IconNode, dashes: number[] = []) {
  return (pen: Pen, box: Box, text: string) => {
    const { context, ink } = pen;
    const size = Math.min(box.height - 3, box.width - 1);
    shape(pen, box, 0.5);
    wash(context, ink[tone], 0.2);
    outline(context, ink[tone], 1, dashes);
    drawIcon(
      context,
      sign,
      box.left + Math.max(box.width / 2, box.width - 9),
      box.top + box.height / 2,
      size,
      ink[tone],
    );
    caption(pen, { ...box, width: box.width - 14 }, text, ink.ink);
  };
}

export const BAR_GLYPHS: Record<BarKind, (pen: Pen, box: Box, text: string, count: number) => void> = {
  cast,
  action: (pen, box, text) => tinted(pen, box, text, 0.2),
  clip(pen, box, text) {
    shape(pen, box, 0.5);
    wash(pen.context, pen.color, 0.12);
    outline(pen.context, pen.color);
    caption(pen, box, text, pen.ink.ink);
  },
  cooldown: waiting,
  charges(pen, box, _, count) {
    shape(pen, box);
    wash(pen.context, pen.ink.muted, Math.min(0.3, 0.06 + 0.06 * count));
    caption(
      pen,
      box,
      count > 0 && count <= 5 ? '●'.repeat(count) : String(count),
      count > 0 ? pen.color : pen.ink.muted,
    );
  },
  granted(pen, box) {
    shape(pen, box, -1.5);
    wash(pen.context, pen.color, 0.08);
    outline(pen.context, pen.color, 1, [3, 3]);
  },
  effect: (pen, box, text, count) => tinted(pen, box, text, Math.min(0.56, 0.26 + 0.06 * count)),
  inactive: hatched,
  tag(pen, box, text) {
    pill(pen.context, box.left + 0.5, box.top + 1.5, box.width - 1, box.height - 3, box.height);
    wash(pen.context, pen.color, 0.16);
    outline(pen.context, pen.color);
    caption(pen, box, text, pen.ink.ink);
  },
  cue: (pen, box) => tinted(pen, { ...box, top: box.top + box.height / 2 - 3, height: 6 }, '', 0.5),
  wall: bricks,
  clock: dial,
  confirmed: awaited('good', Check),
  rejected: awaited('bad', X),
  unpredicted: awaited('muted', Check, [3, 2]),
  refused: awaited('muted', X, [3, 2]),
};

function polygon({ context }: Pen, x: number, y: number, radius: number, corners: number, turn: number): void {
  context.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = TURN * (turn + corner / corners);
    context.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  context.closePath();
}

/** Filled, with a rim that lifts it off the bar under it. */
function solid({ context, ink }: Pen, color: string): void {
  outline(context, ink.panel, 2);
  wash(context, color, 1);
}

export const MARK_GLYPHS: Record<MarkKind, (pen: Pen, x: number, y: number) => void> = {
  failed({ context, ink }, x, y) {
    context.lineCap = 'round';
    cross(context, x, y, 3.5);
    outline(context, ink.panel, 5);
    outline(context, ink.bad, 2);
  },
  cancelled(pen, x, y) {
    pill(pen.context, x - 1.5, y - 8, 3, 16, 1);
    solid(pen, pen.ink.bad);
  },
  recast(pen, x, y) {
    polygon(pen, x, y, 5, 3, 0.25);
    solid(pen, pen.ink.ink);
  },
  action(pen, x, y) {
    // Above the middle, clear of the caption of the action that waits there.
    circle(pen.context, x, y - 6, 2.2);
    solid(pen, pen.ink.ink);
  },
  instant(pen, x, y) {
    polygon(pen, x, y, 5.5, 4, 0);
    solid(pen, pen.color);
  },
  refused({ context, ink }, x, y) {
    circle(context, x, y, 4.5);
    wash(context, ink.panel, 1);
    outline(context, ink.bad, 1.6);
    line(context, x - 3, y + 3, x + 3, y - 3);
  },
  refresh(pen, x, y) {
    polygon(pen, x, y - 6, 4.2, 3, 0.5);
    solid(pen, pen.ink.ink);
  },
  overflow(pen, x, y) {
    polygon(pen, x, y + 1, 5.5, 3, 0);
    solid(pen, pen.ink.warn);
  },
  beat({ context, ink }, x, y) {
    context.fillStyle = ink.ink;
    context.fillRect(x - 0.75, y + 1, 1.5, 7);
  },
  cue(pen, x, y) {
    circle(pen.context, x, y, 3.2);
    outline(pen.context, pen.color, 1.6);
  },
  buffered({ context, ink }, x, y) {
    context.beginPath();
    for (const [across, down] of HOURGLASS) context.lineTo(x + across * 3.5, y + down * 4.5);
    context.closePath();
    outline(context, ink.panel, 2);
    wash(context, ink.ink, 1);
  },
};
