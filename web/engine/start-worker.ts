/** A file of its own, as a saved page has another in its place. */
export function startWorker(wasmModule?: WebAssembly.Module): Worker {
  const worker = new Worker(new URL('./worker/worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage({ wasmModule });
  return worker;
}
