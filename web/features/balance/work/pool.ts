/** A worker for each core. They all play runs, and the first also gathers them. */
import type { Remote } from 'comlink';
import { Connection } from '../../../engine/connection.js';
import { clamp } from '../../../base/math.js';
import type { BatchHost, BatchRecipe } from '../../../engine/worker/batch-host.js';
import { fetchEngine } from '../../../engine/binary.js';

/** Each has a copy of the engine, and a phone has more cores than memory. */
const MOST_WORKERS = 12;
/** How long a worker plays before it reports, and hears whether to go on. */
const SHIFT_MS = 40;

type Action<Result> = (host: Remote<BatchHost>) => Promise<Result>;

let compiling: Promise<WebAssembly.Module> | undefined;

/**
 * One for all workers. WebKit compiles each function once it is hot, and stops every thread that runs WebAssembly to put
 * it in place. With a module each, that is done over for every worker, and they wait in the interpreter meanwhile.
 */
async function compiledEngine(): Promise<WebAssembly.Module> {
  try {
    return await (compiling ??= fetchEngine().then((bytes) => WebAssembly.compile(bytes)));
  } catch (error) {
    compiling = undefined;
    throw error;
  }
}

export class Pool {
  readonly size = clamp(navigator.hardwareConcurrency, 1, MOST_WORKERS);
  #workers: Connection[] = [];
  #lastId = 0;

  /** Asks the worker that gathers. */
  ask<Result>(action: Action<Result>): Promise<Result> {
    return this.#call(0, action);
  }

  /** The batch is open, in the first `workers` of them, for as long as `use` lasts. */
  async withBatch<Result>(recipe: BatchRecipe, use: (id: number) => Promise<Result>, workers = this.size) {
    const id = ++this.#lastId;
    const indexes = [...Array(workers).keys()];
    try {
      await Promise.all(indexes.map((index) => this.#call(index, (host) => host.open(id, recipe))));
      return await use(id);
    } finally {
      // If a worker has ended, the memory went with it.
      for (const worker of this.#workers) worker.call((host) => host.batches.close(id), true).catch(() => undefined);
    }
  }

  /** Plays the runs from `first` up to `end`, and gathers them. It ends early if `signal` says so. */
  async play(id: number, [first, end]: [number, number], signal: AbortSignal, played: (count: number) => void) {
    let next = first;
    const work = async (index: number) => {
      let size = 1;
      let adding = Promise.resolve();
      while (next < end && !signal.aborted) {
        const from = next;
        const count = Math.min(size, Math.ceil((end - from) / this.size));
        next += count;
        const playing = this.#call(index, (host) => host.play(id, from, count));
        const [{ part, milliseconds }] = await Promise.all([playing, adding]);
        adding = this.ask((host) => host.add(id, part)).then(() => played(count));
        size = clamp(Math.floor((count * SHIFT_MS) / (milliseconds + 0.1)), 1, size * 8);
      }
      await adding;
    };
    await Promise.all([...Array(this.size).keys()].map(work));
  }

  /** Ends every worker, even in the middle of a run. New ones start when they are needed. */
  close(): void {
    for (const worker of this.#workers.splice(0)) worker.close();
  }

  /** The page's limits bound every run, so a long one is no hang. */
  async #call<Result>(index: number, action: Action<Result>): Promise<Result> {
    const engine = await compiledEngine();
    const known = this.#workers[index];
    const worker = known?.alive ? known : (this.#workers[index] = new Connection(engine));
    return worker.call((host) => action(host.batches), true);
  }
}
