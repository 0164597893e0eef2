/** A file of its own, as a saved page has another in its place. */

/** It has the smaller module, which the first picture waits for. */
export function startWorker(): Worker {
  const worker = new Worker(new URL('./worker/worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage({});
  return worker;
}

/** It has the whole engine. */
export function startToolWorker(wasmModule?: WebAssembly.Module): Worker {
  const worker = new Worker(new URL('./worker/tool-worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage({ wasmModule });
  return worker;
}
