/** One loop paints every moving card, and gives them only so much of each frame, so that scrolling stays smooth. */
const BUDGET_MS = 7;
/** About 30 pictures a second, where there is time for them. */
const REST_MS = 30;

type Painter = (now: number) => void;

/** When each was last painted, with the longest wait first. */
const painters = new Map<Painter, number>();
let request = 0;

function round(now: number): void {
  request = requestAnimationFrame(round);
  const deadline = performance.now() + BUDGET_MS;
  for (const [paint, painted] of [...painters]) {
    if (now - painted < REST_MS) return;
    painters.delete(paint);
    painters.set(paint, now);
    paint(now);
    if (performance.now() > deadline) return;
  }
}

/** Gives the function that stops it. */
export function keepPainting(paint: Painter): () => void {
  if (painters.size === 0) request = requestAnimationFrame(round);
  painters.set(paint, -Infinity);
  return () => {
    painters.delete(paint);
    if (painters.size === 0) cancelAnimationFrame(request);
  };
}
