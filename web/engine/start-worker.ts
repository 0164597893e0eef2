/** A file of its own, as a saved page has another in its place. */
export function startWorker(): Worker {
  return new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' });
}
