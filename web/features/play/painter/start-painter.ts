/** A file of its own, as a saved page has another in its place. */
export function startPainter(): Worker {
  return new Worker(new URL('./painter-worker.ts', import.meta.url), { type: 'module' });
}
