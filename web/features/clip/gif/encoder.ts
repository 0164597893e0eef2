/** A GIF that loops. The work on colours is done in a worker. */
import { transfer, wrap } from 'comlink';
import { GIFEncoder, type Color } from 'gifenc';
import type { Encoder, Film } from '../filming.js';
import { UNCHANGED, type Indexer } from './indexer.js';

/** So many frames, spread over the clip, decide its palette. */
const SAMPLED_FRAMES = 48;
/** The disposal that leaves a frame in place under the next. */
const KEEP = 1;

export function gifEncoder({ context, rate, frames, peek }: Film): Encoder {
  const { width, height } = context.canvas;
  const worker = new Worker(new URL('./gif-worker.ts', import.meta.url), { type: 'module' });
  const indexer = wrap<Indexer>(worker);
  // Comlink never settles a call to a worker that did not start.
  const started = new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
  const gif = GIFEncoder();
  let palette: Color[] | undefined;

  function picture(): ArrayBuffer {
    const { buffer } = context.getImageData(0, 0, width, height).data;
    return transfer(buffer, [buffer]);
  }

  return {
    async prepare() {
      await started;
      for (let index = 0; index < frames; index += Math.ceil(frames / SAMPLED_FRAMES)) {
        await peek(index);
        await indexer.sample(picture());
      }
      palette = await indexer.choosePalette();
    },
    async add(index) {
      gif.writeFrame(await indexer.index(picture()), width, height, {
        palette: index === 0 ? palette : undefined,
        delay: 1000 / rate,
        transparent: index > 0,
        transparentIndex: UNCHANGED,
        dispose: KEEP,
      });
    },
    finish() {
      gif.finish();
      return Promise.resolve(new Blob([gif.bytes()], { type: 'image/gif' }));
    },
    close: () => worker.terminate(),
  };
}
