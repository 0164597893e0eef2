/** A worker for each core. They all play runs, and the first of those that share a batch also gathers them. */
import type { Remote } from 'comlink';
import { connectTools, EngineLost, type ToolConnection } from '../../../engine/connection.js';
import { clamp } from '../../../base/math.js';
import type { BatchHost, BatchRecipe } from '../../../engine/worker/batch-host.js';
import { fetchEngine } from '../../../engine/binary.js';

/** Each has a copy of the engine, and a phone has more cores than memory. */
const MOST_WORKERS = 12;
/** How long a worker plays before it reports, and hears whether to go on. */
const SHIFT_MS = 40;

type Action<Result> = (host: Remote<BatchHost>) => Promise<Result>;

/** One of a study's many batches. */
export interface Errand {
  readonly recipe: BatchRecipe;
  /** Once it is played, in the worker that has its runs. */
  readonly read: (host: Remote<BatchHost>, id: number) => Promise<unknown>;
  /** Without it, a batch that the engine refuses ends the study. */
  readonly refused?: (reason: string) => void;
}

/** How a study follows its runs, and ends them early. */
export interface Watch {
  readonly signal: AbortSignal;
  readonly played: (count: number) => void;
}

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
  readonly everyone: readonly number[] = [...Array(clamp(navigator.hardwareConcurrency, 1, MOST_WORKERS)).keys()];
  readonly #workers = new Map<number, ToolConnection>();
  #lastId = 0;

  /** Asks the first worker. */
  ask<Result>(action: Action<Result>): Promise<Result> {
    return this.#call(0, action);
  }

  /** The batch is open, in the workers of the `team`, for as long as `use` lasts. */
  async withBatch<Result>(recipe: BatchRecipe, use: (id: number) => Promise<Result>, team = this.everyone) {
    const id = ++this.#lastId;
    try {
      await Promise.all(team.map((index) => this.#call(index, (host) => host.open(id, recipe))));
      return await use(id);
    } finally {
      // If a worker has ended, the memory went with it.
      for (const index of team) {
        this.#workers
          .get(index)
          ?.call((host) => host.batches.close(id), true)
          .catch(() => undefined);
      }
    }
  }

  /** The `team` plays the runs from `first` up to `end`, and each of the `gatherers` gets them all. */
  async play(
    id: number,
    [first, end]: [number, number],
    watch: Watch,
    team = this.everyone,
    gatherers: readonly number[] = team.slice(0, 1),
  ) {
    let next = first;
    const gather = (part: Uint8Array) =>
      Promise.all(gatherers.map((index) => this.#call(index, (host) => host.add(id, part))));
    const work = async (index: number) => {
      let size = 1;
      let adding = Promise.resolve();
      while (next < end && !watch.signal.aborted) {
        const from = next;
        const count = Math.min(size, Math.ceil((end - from) / team.length));
        next += count;
        const playing = this.#call(index, (host) => host.play(id, from, count));
        const [{ part, milliseconds }] = await Promise.all([playing, adding]);
        adding = gather(part).then(() => watch.played(count));
        size = clamp(Math.floor((count * SHIFT_MS) / (milliseconds + 0.1)), 1, size * 8);
      }
      await adding;
    };
    await Promise.all(team.map(work));
  }

  /** With enough batches to go round, each worker takes whole ones, so that none is set up twice or waited for. */
  async playEach(errands: readonly Errand[], runs: number, watch: Watch): Promise<void> {
    const teams = errands.length < this.everyone.length ? [this.everyone] : this.everyone.map((index) => [index]);
    const waiting = errands.values();
    const work = async (team: readonly number[]) => {
      for (const errand of waiting) await this.#run(errand, runs, watch, team);
    };
    await Promise.all(teams.map(work));
  }

  /** Ends every worker, even in the middle of a run. New ones start when they are needed. */
  close(): void {
    for (const worker of this.#workers.values()) worker.close();
    this.#workers.clear();
  }

  async #run({ recipe, read, refused }: Errand, runs: number, watch: Watch, team: readonly number[]): Promise<void> {
    const use = async (id: number) => {
      await this.play(id, [0, runs], watch, team);
      watch.signal.throwIfAborted();
      await this.#call(team[0] ?? 0, (host) => read(host, id));
    };
    try {
      await this.withBatch(recipe, use, team);
    } catch (error) {
      if (!refused || watch.signal.aborted || error instanceof EngineLost || !(error instanceof Error)) throw error;
      refused(error.message);
    }
  }

  /** The page's limits bound every run, so a long one is no hang. */
  async #call<Result>(index: number, action: Action<Result>): Promise<Result> {
    const engine = await compiledEngine();
    const known = this.#workers.get(index);
    const worker = known?.alive ? known : connectTools(engine);
    this.#workers.set(index, worker);
    return worker.call((host) => action(host.batches), true);
  }
}
