/** Small pictures that are drawn once and then copied, which is much quicker than tracing each. */
import type { Context } from '../../base/look/paint.js';
import type { Point } from '../../ui/gestures.js';
import type { Size } from './rooms.js';

/** It draws about the origin, and the same picture for the same key. It uses no other sprite, as there is one easel. */
type Paint = (on: Context) => void;

/** 16 MiB. */
const MOST_KEPT_PIXELS = 2 ** 22;
/** In the screen's pixels. A picture that reaches further is stretched. */
const MOST_REACH = 128;

/** Bitmaps, as a canvas is asked for its picture anew each time that it is drawn. */
const sprites = new Map<string, ImageBitmap>();
let keptPixels = 0;
const easel = new OffscreenCanvas(1, 1);

/** `across` and `down` are pixels from its middle. */
function spriteOf(key: string, across: number, down: number, scale: number, paint: Paint): ImageBitmap {
  let sprite = sprites.get(key);
  if (sprite) return sprite;
  if (keptPixels > MOST_KEPT_PIXELS) {
    for (const old of sprites.values()) old.close();
    sprites.clear();
    keptPixels = 0;
  }
  keptPixels += 4 * across * down;
  const on = Object.assign(easel, { width: 2 * across, height: 2 * down }).getContext('2d');
  if (on) {
    on.setTransform(scale, 0, 0, scale, across, down);
    on.lineCap = on.lineJoin = 'round';
    paint(on);
  }
  sprites.set(key, (sprite = easel.transferToImageBitmap()));
  return sprite;
}

/** For what drifts by less than a pixel. `paint` keeps within 1 of the origin, which is drawn as `reach`. */
export function stamp(context: Context, key: string, at: Point, reach: number, paint: Paint): void {
  // In steps of size, or zooming would make sprites without end.
  const pixels = Math.min(MOST_REACH, 4 * Math.ceil((reach * context.getTransform().a) / 4 + 0.25));
  const sprite = spriteOf(`${key} ${pixels}`, pixels, pixels, pixels, paint);
  context.drawImage(sprite, at.x - reach, at.y - reach, 2 * reach, 2 * reach);
}

function copy(context: Context, sprite: ImageBitmap, at: Point, across: number, down: number, density: number): void {
  const [left, top] = [Math.round(at.x * density) - across, Math.round(at.y * density) - down];
  context.drawImage(sprite, left / density, top / density, (2 * across) / density, (2 * down) / density);
}

/** As `stamp`, but pixel for pixel, which is crisp, and without a GPU several times as fast. */
export function paste(context: Context, key: string, at: Point, reach: number, paint: Paint): void {
  const density = context.getTransform().a;
  const shown = Math.max(1, Math.round(reach * density));
  const pixels = Math.min(shown, MOST_REACH);
  copy(context, spriteOf(`${key} ${pixels}`, pixels, pixels, pixels, paint), at, shown, shown, density);
}

/** As `paste`, for a picture with a size of its own. `paint` draws at that size. */
export function pasteSized(context: Context, key: string, at: Point, { width, height }: Size, paint: Paint): void {
  const density = context.getTransform().a;
  const [across, down] = [Math.ceil((width * density) / 2), Math.ceil((height * density) / 2)];
  copy(context, spriteOf(`${key} ${density}`, across, down, density, paint), at, across, down, density);
}
