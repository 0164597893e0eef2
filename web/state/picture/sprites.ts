/** Small pictures that are drawn once and then copied, which is much quicker than tracing each. */
import type { Context } from '../../base/look/paint.js';
import type { Point } from '../../ui/gestures.js';

const MOST_KEPT = 400;

const sprites = new Map<string, OffscreenCanvas>();

/** `paint` draws within 1 of the origin, and the same picture for the same `key`. */
export function spriteOf(key: string, pixels: number, paint: (on: Context) => void): OffscreenCanvas {
  const wholeKey = `${key} ${pixels}`;
  let sprite = sprites.get(wholeKey);
  if (!sprite) {
    if (sprites.size >= MOST_KEPT) sprites.clear();
    sprites.set(wholeKey, (sprite = new OffscreenCanvas(2 * pixels, 2 * pixels)));
    const on = sprite.getContext('2d');
    on?.setTransform(pixels, 0, 0, pixels, pixels, pixels);
    if (on) paint(on);
  }
  return sprite;
}

/** Draws such a picture out to `reach`. Its sprites come in steps of size, or zooming would make them without end. */
export function stamp(context: Context, key: string, at: Point, reach: number, paint: (on: Context) => void): void {
  const pixels = Math.min(256, 4 * Math.ceil((reach * context.getTransform().a) / 4 + 0.25));
  context.drawImage(spriteOf(key, pixels, paint), at.x - reach, at.y - reach, 2 * reach, 2 * reach);
}
