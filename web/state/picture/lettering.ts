/** The arena's text. Setting a font and shaping words take far longer than copying them, so each is a sprite. */
import { font, type Context } from '../../base/look/paint.js';
import type { Point } from '../../ui/gestures.js';
import { theme } from '../../base/look/theme.js';
import type { Words } from './labels.js';
import { pasteSized } from './sprites.js';

const MOST_WIDTHS = 2000;
const BOLD = 700;
const RIM = 3;

const widths = new Map<string, number>();
const gauge = new OffscreenCanvas(1, 1).getContext('2d');

function setFont(context: Context, size: number, weight: number): void {
  context.textRendering = 'geometricPrecision';
  context.font = font(size, weight);
}

/** In bold. */
export function widthOf({ text, size }: Words): number {
  const key = `${theme.fontsLoaded} ${size} ${text}`;
  let width = widths.get(key);
  if (width === undefined && gauge) {
    if (widths.size >= MOST_WIDTHS) widths.clear();
    setFont(gauge, size, BOLD);
    widths.set(key, (width = gauge.measureText(text).width));
  }
  return width ?? 0;
}

/** For a sprite. A `rim` of the floor's colour makes them legible over anything. */
export function letter(on: Context, words: Words & Point, color: string, rim: string, weight = BOLD): void {
  const { text, size, x, y } = words;
  setFont(on, size, weight);
  Object.assign(on, {
    textAlign: 'center',
    textBaseline: 'middle',
    lineWidth: RIM,
    strokeStyle: rim,
    fillStyle: color,
  });
  on.strokeText(text, x, y);
  on.fillText(text, x, y);
}

export function write(context: Context, words: Words & Point, color: string, rim: string, weight = BOLD): void {
  const { text, size } = words;
  const key = `words ${theme.fontsLoaded} ${size} ${weight} ${color} ${rim} ${text}`;
  pasteSized(context, key, words, { width: widthOf(words) + 2 * RIM, height: 1.4 * size + RIM }, (on) =>
    letter(on, { text, size, x: 0, y: 0.5 }, color, rim, weight),
  );
}
