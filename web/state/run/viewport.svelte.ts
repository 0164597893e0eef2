/** The stretch of time that the timeline shows, in seconds. */
import { clamp } from '../../base/math.js';

const SHORTEST_SPAN = 0.1;
const ZOOM_STEP = 1.6;
/** Where a playhead that left the view comes back, as a share of its width. */
const LEAD = 0.1;
/** The view waits this long for the next keystroke, as a number that is half typed makes quite another fight. */
const TYPING_PAUSE_MS = 900;
/** After an edit, it stays as it is while the action fills at least this much of it. */
const LEAST_FILL = 0.6;
const WHOLE_RUN = { from: 0, span: Infinity };

export class Viewport {
  /** The user's own. Null follows the action, however long an edit makes it. */
  #chosen = $state.raw<{ from: number; span: number } | null>(null);
  #fitted = $state(Infinity);
  #action = $state(Infinity);
  #playhead = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #extent: () => readonly [number, number];

  readonly #start = $derived.by(() => this.#extent()[0]);
  readonly #whole = $derived.by(() => Math.max(SHORTEST_SPAN, this.#extent()[1] - this.#start));
  readonly span = $derived(Math.min(this.#chosen?.span ?? this.#fitted, this.#whole));
  readonly from = $derived(this.#within(this.#chosen?.from ?? 0));
  readonly zoomed = $derived(this.span < this.#whole);
  /** Whether `fit` would show something else than this, and than the whole run. */
  readonly canFit = $derived(this.#action < this.#whole && (this.#chosen !== null || !this.zoomed));

  constructor(extent: () => readonly [number, number]) {
    this.#extent = extent;
  }

  fit(): void {
    this.#chosen = null;
    this.#fitted = this.#action;
  }

  show(from: number, span: number): void {
    this.#chosen = { from, span };
  }

  showWhole(): void {
    if (this.#action < this.#whole) this.#chosen = WHOLE_RUN;
    else this.fit();
  }

  /** For each new run, whose action lasts so many seconds. */
  frame(action: number, isEdit: boolean): void {
    this.#action = action;
    clearTimeout(this.#timer);
    if (isEdit) this.#timer = setTimeout(() => this.#refit(), TYPING_PAUSE_MS);
    else this.#fitted = this.#playhead > action ? Infinity : action;
  }

  /** The moment `around` stays where it is. */
  zoom(factor: number, around: number): void {
    const span = Math.max(SHORTEST_SPAN, this.span / factor);
    const pivot = clamp(around, this.from, this.from + this.span);
    this.#chosen = span < this.#whole ? { span, from: pivot - ((pivot - this.from) * span) / this.span } : WHOLE_RUN;
  }

  /** In for 1 and out for -1. */
  step(direction: number, around: number): void {
    this.zoom(ZOOM_STEP ** direction, around);
  }

  pan(seconds: number): void {
    const from = this.#within(this.from + seconds);
    if (from !== this.from) this.#chosen = { from, span: this.span };
  }

  follow(seconds: number): void {
    this.#playhead = seconds;
    if (seconds >= this.from && seconds <= this.from + this.span) return;
    if (this.#chosen) this.pan(seconds - LEAD * this.span - this.from);
    else this.#fitted = seconds > this.#action ? Infinity : this.#action;
  }

  #within(from: number): number {
    return clamp(from, this.#start, this.#start + this.#whole - this.span);
  }

  #refit(): void {
    const shown = Math.min(this.#fitted, this.#whole);
    const isTooWide = this.#action < LEAST_FILL * shown && this.#playhead <= this.#action;
    if (this.#action > shown || isTooWide) this.#fitted = this.#action;
  }
}
