/** Stands in for engine/start-worker.ts. A page on disk can only start a classic worker, from a blob, and can fetch nothing. */
import { gunzipSync } from 'fflate';
import { fromBase64Url } from '../../base/link/base64.js';
import InlineWorker from '../../engine/worker/tool-worker.js?worker&inline';

export function startWorker(): Worker {
  const worker = new InlineWorker();
  const { buffer } = gunzipSync(fromBase64Url(document.getElementById('engine')?.textContent ?? ''));
  worker.postMessage({ wasmBinary: buffer }, [buffer]);
  return worker;
}

/** The page carries one module, the whole engine. */
export const startToolWorker = startWorker;
