/** Keeps a melee readable: a label is drawn only where nothing more important is already. */
import { rimmedText, type Context } from '../../base/look/paint.js';
import type { Point } from '../../ui/gestures.js';
import { clamp } from '../../base/math.js';

interface Room extends Point {
  readonly width: number;
  readonly height: number;
}

const TEXT_HEIGHT = 10;

export class Labels {
  readonly #context: Context;
  readonly #rim: string;
  readonly #canvasWidth: number;
  readonly #taken: Room[] = [];

  constructor(context: Context, rim: string, canvasWidth: number) {
    this.#context = context;
    this.#rim = rim;
    this.#canvasWidth = canvasWidth;
  }

  /** A room is given by its middle. */
  reserve(room: Room): void {
    this.#taken.push(room);
  }

  /** Writes in the present font, centred on the first of `places` that is free, if any is. */
  write(text: string, color: string, ...places: Point[]): void {
    const { width } = this.#context.measureText(text);
    const inside = (x: number) =>
      x < 0 || x > this.#canvasWidth ? x : clamp(x, width / 2 + 2, this.#canvasWidth - width / 2 - 2);
    const room = places
      .map(({ x, y }) => ({ x: inside(x), y, width, height: TEXT_HEIGHT }))
      .find((it) => this.#isFree(it));
    if (!room) return;
    this.reserve(room);
    rimmedText(this.#context, text, room.x, room.y, color, this.#rim);
  }

  #isFree({ x, y, width, height }: Room): boolean {
    return this.#taken.every(
      (other) => Math.abs(other.x - x) * 2 >= other.width + width || Math.abs(other.y - y) * 2 >= other.height + height,
    );
  }
}
