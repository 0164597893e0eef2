/** Small pictures that are drawn once and then copied, which for a crowd is much quicker than tracing each. */
import type { Context } from '../../base/look/paint.js';
import type { Point } from '../../ui/gestures.js';

/** Zooming makes new sizes without end. */
const MOST_KEPT = 64;

const sprites = new Map<string, OffscreenCanvas>();

/** `paint` draws around the origin, within `reach` of it, and the same picture for the same `key`. */
export function stamp(context: Context, key: string, at: Point, reach: number, paint: (on: Context) => void): void {
  const density = context.getTransform().a;
  const half = Math.ceil(reach * density);
  const wholeKey = `${key} ${half} ${density}`;
  let sprite = sprites.get(wholeKey);
  if (!sprite) {
    if (sprites.size >= MOST_KEPT) sprites.clear();
    sprite = new OffscreenCanvas(2 * half, 2 * half);
    const on = sprite.getContext('2d');
    on?.setTransform(density, 0, 0, density, half, half);
    if (on) paint(on);
    sprites.set(wholeKey, sprite);
  }
  const corner = (middle: number) => (Math.round(middle * density) - half) / density;
  context.drawImage(sprite, corner(at.x), corner(at.y), sprite.width / density, sprite.height / density);
}
