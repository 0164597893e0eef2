/** The stretch of time that the timeline shows, in seconds. */
import { clamp } from '../../base/math.js';

const SHORTEST_SPAN = 0.1;
const ZOOM_STEP = 1.6;
/** Where a playhead that left the view comes back, as a share of its width. */
const LEAD = 0.1;

export class Viewport {
  /** Null shows the whole run, however long an edit makes it. */
  #chosen = $state.raw<{ from: number; span: number } | null>(null);
  readonly #duration: () => number;

  readonly #whole = $derived.by(() => Math.max(SHORTEST_SPAN, this.#duration()));
  readonly span = $derived(Math.min(this.#chosen?.span ?? Infinity, this.#whole));
  readonly from = $derived(clamp(this.#chosen?.from ?? 0, 0, this.#whole - this.span));
  readonly zoomed = $derived(this.span < this.#whole);

  constructor(duration: () => number) {
    this.#duration = duration;
  }

  fit(): void {
    this.#chosen = null;
  }

  /** The moment `around` stays where it is. */
  zoom(factor: number, around: number): void {
    const span = Math.max(SHORTEST_SPAN, this.span / factor);
    const pivot = clamp(around, this.from, this.from + this.span);
    this.#chosen = span < this.#whole ? { span, from: pivot - ((pivot - this.from) * span) / this.span } : null;
  }

  /** In for 1 and out for -1. */
  step(direction: number, around: number): void {
    this.zoom(ZOOM_STEP ** direction, around);
  }

  pan(seconds: number): void {
    if (this.zoomed) this.#chosen = { from: this.from + seconds, span: this.span };
  }

  follow(seconds: number): void {
    if (seconds < this.from || seconds > this.from + this.span) this.pan(seconds - LEAD * this.span - this.from);
  }
}
