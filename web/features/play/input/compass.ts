import type { Spot } from '#engine';

const WAYS = 16;
const STEP = (2 * Math.PI) / WAYS;
/** In steps. Half of one would be fair, and would let a thumb that rests between two ways flicker. */
const STAYS_WITHIN = 0.8;
/** A stick sets off at the first of these lengths, and stops below the second. */
const DEAD_ZONE = { start: 0.3, stop: 0.2 };

/** Turns an analogue heading into one of a few. Each change of heading is a line of the script that is kept. */
export class Compass {
  #way: number | null = null;

  read({ x, y }: Spot): Spot | null {
    if (Math.hypot(x, y) < DEAD_ZONE[this.#way === null ? 'start' : 'stop']) return (this.#way = null);
    const exact = Math.atan2(y, x) / STEP;
    if (this.#way === null || stepsBetween(exact, this.#way) > STAYS_WITHIN) this.#way = Math.round(exact);
    const [east, north] = [Math.cos(this.#way * STEP), Math.sin(this.#way * STEP)];
    return { x: Math.round(1000 * east) / 1000, y: Math.round(1000 * north) / 1000 };
  }
}

function stepsBetween(a: number, b: number): number {
  const apart = Math.abs(a - b) % WAYS;
  return Math.min(apart, WAYS - apart);
}
