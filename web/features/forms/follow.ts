/** Follows one press of the pointer, wherever it goes and whatever becomes of the element under it. */
export interface Follower {
  /** `across` is how far right it has come. */
  move(event: PointerEvent, across: number): void;
  /** `dropped` is false after Escape. */
  end?(dropped: boolean): void;
}

const CLICK_SLOP = 3;

export function follow(start: PointerEvent, follower: Follower): void {
  if (start.button !== 0) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let moved = false;
  function onmove(event: PointerEvent) {
    moved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) >= CLICK_SLOP;
    if (moved) follower.move(event, event.clientX - start.clientX);
  }
  function finish(dropped: boolean) {
    listening.abort();
    if (!moved) return;
    // The click that ends a drag is no click.
    addEventListener('click', (click) => click.stopPropagation(), { capture: true, signal: AbortSignal.timeout(0) });
    follower.end?.(dropped);
  }
  addEventListener('pointermove', onmove, options);
  addEventListener('pointerup', () => finish(true), options);
  addEventListener('pointercancel', () => finish(false), options);
  addEventListener('keydown', ({ key }) => key === 'Escape' && finish(false), options);
}
