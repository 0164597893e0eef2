/** What the timeline's painters are given. */
import type { RunView } from '../../engine/run-view.js';
import type { Ink } from '../../base/look/theme.js';

/** Room at each end, so that a mark on the first or last tick shows whole. */
const MARGIN = 10;

/** Between one run's ticks and pixels. */
export class Scale {
  readonly width: number;
  readonly perTick: number;
  readonly #origin: number;

  constructor(view: { from: number; span: number }, tickRate: number, width: number) {
    this.width = width;
    this.perTick = Math.max(1, width - 2 * MARGIN) / (view.span * tickRate);
    this.#origin = MARGIN - view.from * tickRate * this.perTick;
  }

  x(tick: number): number {
    return this.#origin + tick * this.perTick;
  }

  tick(x: number): number {
    return (x - this.#origin) / this.perTick;
  }
}

export interface Layer {
  readonly run: RunView;
  readonly scale: Scale;
}

export interface Scene extends Layer {
  /** The pinned run. */
  readonly ghost: Layer | null;
  readonly ink: Ink;
  readonly lit: string | null;
  readonly selectedEvent: number | null;
}

/** A horizontal strip of the canvas. */
export interface Band {
  readonly top: number;
  readonly height: number;
}
