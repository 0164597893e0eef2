/** Click, hover, drag, wheel and pinch on a canvas, for mouse, pen and touch alike. */
import type { Attachment } from 'svelte/attachments';

/** In the element's own pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Drag {
  move(to: Point, by: Point, event: PointerEvent): void;
  end?(): void;
}

export interface Gestures {
  click(at: Point): void;
  /** With null when the pointer leaves, or starts to drag. */
  hover(at: Point | null, event: PointerEvent): void;
  drag(from: Point): Drag;
  /** Whether a drag from there would change something, and so must be further from a click. */
  isEdit?(from: Point): boolean;
  zoom(factor: number, at: Point): void;
  /** A wheel that moves sideways, or with Shift. */
  scroll?(by: Point): void;
}

const CLICK_SLOP = 4;
const CLICK_SLOP_OF_AN_EDIT = 10;
const PIXELS_A_WHEEL_LINE = 24;

export function pointIn(element: Element, event: MouseEvent): Point {
  const box = element.getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}

/** Chromium takes a flick for a fling even where nothing scrolls, and spends the next tap on stopping it. */
export function preventFlings(element: HTMLElement, signal?: AbortSignal): void {
  element.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  });
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

class Tracker {
  readonly #element: HTMLElement;
  readonly #gestures: Gestures;
  readonly #pointers = new Map<number, Point>();
  #drag: Drag | null = null;
  #pinched = false;
  #slop = CLICK_SLOP;

  constructor(element: HTMLElement, gestures: Gestures) {
    this.#element = element;
    this.#gestures = gestures;
  }

  down(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.#element.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, pointIn(this.#element, event));
    this.#pinched = this.#pointers.size > 1;
    this.#slop = this.#gestures.isEdit?.(pointIn(this.#element, event)) ? CLICK_SLOP_OF_AN_EDIT : CLICK_SLOP;
  }

  move(event: PointerEvent): void {
    const at = pointIn(this.#element, event);
    const before = this.#pointers.get(event.pointerId);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!before) return this.#gestures.hover(at, event);
    if (other) {
      this.#gestures.zoom(Math.max(1, distance(at, other)) / Math.max(1, distance(before, other)), other);
    } else if (!this.#pinched) {
      if (!this.#drag && distance(at, before) < this.#slop) return;
      this.#gestures.hover(null, event);
      (this.#drag ??= this.#gestures.drag(before)).move(at, { x: at.x - before.x, y: at.y - before.y }, event);
    }
    this.#pointers.set(event.pointerId, at);
  }

  up(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId)) return;
    if (this.#drag) this.#drag.end?.();
    else if (event.type === 'pointerup' && !this.#pinched) this.#gestures.click(pointIn(this.#element, event));
    this.#drag = null;
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_WHEEL_LINE;
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
    const zoomRate = event.ctrlKey && Math.abs(y) < 50 ? 0.01 : 0.002;
    if (event.shiftKey) this.#gestures.scroll?.({ x: 0, y: x + y });
    else if (Math.abs(x) > Math.abs(y)) this.#gestures.scroll?.({ x, y: 0 });
    else this.#gestures.zoom(Math.exp(-y * zoomRate), pointIn(this.#element, event));
  }
}

export function gestures(handlers: Gestures): Attachment<HTMLElement> {
  return (element) => {
    const tracker = new Tracker(element, handlers);
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    element.addEventListener('pointerdown', (event) => tracker.down(event), options);
    element.addEventListener('pointermove', (event) => tracker.move(event), options);
    element.addEventListener('pointerup', (event) => tracker.up(event), options);
    element.addEventListener('pointercancel', (event) => tracker.up(event), options);
    element.addEventListener('pointerleave', (event) => handlers.hover(null, event), options);
    element.addEventListener('wheel', (event) => tracker.wheel(event), options);
    preventFlings(element, listening.signal);
    return () => listening.abort();
  };
}
