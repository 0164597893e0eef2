/** Small pictures that are drawn once and then copied, which is much quicker than tracing each. */
import type { Context } from '../../base/look/paint.js';
import type { Point } from '../../ui/gestures.js';

const MOST_KEPT = 600;
const MOST_PASTED_PIXELS = 128;

/** Bitmaps, as a canvas is asked for its picture anew each time that it is drawn. */
const sprites = new Map<string, ImageBitmap>();

/** `paint` draws within 1 of the origin, and the same picture for the same `key`. */
function spriteOf(key: string, pixels: number, paint: (on: Context) => void): ImageBitmap {
  const wholeKey = `${key} ${pixels}`;
  let sprite = sprites.get(wholeKey);
  if (sprite) return sprite;
  if (sprites.size >= MOST_KEPT) {
    for (const old of sprites.values()) old.close();
    sprites.clear();
  }
  const canvas = new OffscreenCanvas(2 * pixels, 2 * pixels);
  const on = canvas.getContext('2d');
  on?.setTransform(pixels, 0, 0, pixels, pixels, pixels);
  if (on) paint(on);
  sprites.set(wholeKey, (sprite = canvas.transferToImageBitmap()));
  return sprite;
}

/** Draws such a picture out to `reach`. Its sprites come in steps of size, or zooming would make them without end. */
export function stamp(context: Context, key: string, at: Point, reach: number, paint: (on: Context) => void): void {
  const pixels = Math.min(256, 4 * Math.ceil((reach * context.getTransform().a) / 4 + 0.25));
  context.drawImage(spriteOf(key, pixels, paint), at.x - reach, at.y - reach, 2 * reach, 2 * reach);
}

/** The same, pixel for pixel, which without a GPU is several times as fast. It moves by whole pixels. */
export function paste(context: Context, key: string, at: Point, reach: number, paint: (on: Context) => void): void {
  const density = context.getTransform().a;
  const pixels = Math.max(1, Math.round(reach * density));
  const start = (middle: number) => (Math.round(middle * density) - pixels) / density;
  const size = (2 * pixels) / density;
  context.drawImage(spriteOf(key, Math.min(pixels, MOST_PASTED_PIXELS), paint), start(at.x), start(at.y), size, size);
}
