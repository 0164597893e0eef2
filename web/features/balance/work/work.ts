/** What the studies share. Each is work for the pool, and shows its results as these come in. */
import type { BatchSummary } from '#engine';
import type { Overrides } from '../../../base/link/overrides.js';
import type { BatchRecipe } from '../../../engine/worker/batch-host.js';
import type { Pool, Watch } from './pool.js';
import { withOverrides } from './recipes.js';

export interface Work<Result> {
  readonly pool: Pool;
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  readonly progress: (share: number) => void;
  readonly show: (result: Result) => void;
}

export interface Question {
  readonly recipe: BatchRecipe;
  readonly runs: number;
}

/** One batch of a study. */
export interface Point {
  readonly overrides: Overrides;
  readonly summary: BatchSummary;
}

/** Drawing takes processor time from the workers, so it is done no oftener than this. */
const PROGRESS_MS = 120;
const RESULTS_MS = 400;

/** Says yes the first time, and then whenever this long has passed since the last yes. */
export function pacer(milliseconds = RESULTS_MS): () => boolean {
  let last = -Infinity;
  return () => {
    const isDue = performance.now() - last >= milliseconds;
    if (isDue) last = performance.now();
    return isDue;
  };
}

/** Ever longer stages, from a first glimpse to all the runs. The statistics are read after each, and so cost little. */
export function stagesOf(runs: number): [number, number][] {
  const LONGEST = 10_000;
  const stages: [number, number][] = [];
  for (let first = 0; first < runs;) {
    const end = Math.min(runs, first + Math.min(Math.max(3 * first, 32), LONGEST));
    stages.push([first, end]);
    first = end;
  }
  return stages;
}

/** Reports progress as runs are played, out of this many. */
export function watchOf({ signal, progress }: Work<never>, total: number): Watch {
  let done = 0;
  const isDue = pacer(PROGRESS_MS);
  function played(count: number): void {
    done += count;
    if (isDue()) progress(Math.min(1, done / total));
  }
  return { signal, played };
}

/** Shows the result so far at the start, now and then when `fill` says that it grew, and at the end or a stop. */
export async function fillIn<Result>(
  work: Work<Result>,
  soFar: () => Result,
  fill: (grew: () => void) => Promise<void>,
) {
  const isDue = pacer();
  work.show(soFar());
  try {
    await fill(() => isDue() && work.show(soFar()));
  } finally {
    work.show(soFar());
  }
}

export function playPoint({ recipe, runs }: Question, overrides: Overrides, pool: Pool, watch: Watch): Promise<Point> {
  return pool.withBatch(withOverrides(recipe, overrides), async (id) => {
    await pool.play(id, [0, runs], watch);
    watch.signal.throwIfAborted();
    return { overrides, summary: await pool.ask((host) => host.figures(id)) };
  });
}
