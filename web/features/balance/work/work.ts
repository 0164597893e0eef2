/** The four questions that the view asks, each as work for the pool. They show their results as these come in. */
import type { BatchSummary, Difference, MeasureSummary, Solver, SolverStep } from '#engine';
import type { BatchRecipe } from '../../../engine/worker/batch-host.js';
import { measureIn } from '../measures/measures.js';
import { overrideOf, type Overrides } from '../../../base/link/overrides.js';
import type { Pool } from './pool.js';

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

export interface Axis {
  readonly name: string;
  readonly isPercentage: boolean;
  readonly values: readonly number[];
}

export interface Point {
  readonly overrides: Overrides;
  readonly summary: BatchSummary;
}

export interface Comparison {
  readonly before: BatchSummary;
  readonly after: BatchSummary;
  readonly differences: readonly Difference[];
}

export interface Solution {
  readonly points: readonly Point[];
  readonly step: SolverStep;
}

export type Goal = Omit<Solver, 'trials'> & {
  readonly knob: string;
  readonly isPercentage: boolean;
  readonly measure: MeasureSummary;
};

/** A search seldom takes more batches than this, which is good enough for a progress bar. */
const USUAL_TRIALS = 12;

/** Drawing takes processor time from the workers, so it is done no oftener than this. */
const PROGRESS_MS = 120;
const RESULTS_MS = 400;

/** Says yes the first time, and then whenever this long has passed since the last yes. */
function pacer(milliseconds: number): () => boolean {
  let last = -Infinity;
  return () => {
    const isDue = performance.now() - last >= milliseconds;
    if (isDue) last = performance.now();
    return isDue;
  };
}

/** Ever longer stages, from a first glimpse to all the runs. The statistics are read after each, and so cost little. */
function stagesOf(runs: number): [number, number][] {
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
function counter(work: Pick<Work<never>, 'progress'>, total: number): (count: number) => void {
  let done = 0;
  const isDue = pacer(PROGRESS_MS);
  return (count) => {
    done += count;
    if (isDue()) work.progress(Math.min(1, done / total));
  };
}

export function playMany({ recipe, runs }: Question, work: Work<BatchSummary>): Promise<void> {
  const { pool, signal } = work;
  const played = counter(work, runs);
  const isDue = pacer(RESULTS_MS);
  return pool.withBatch(recipe, async (id) => {
    for (const stage of stagesOf(runs)) {
      await pool.play(id, stage, signal, played);
      const isLast = stage[1] === runs || signal.aborted;
      if (isLast || isDue()) work.show(await pool.ask((host) => host.summary(id)));
      signal.throwIfAborted();
    }
  });
}

function playPoint(
  { recipe, runs }: Question,
  overrides: Overrides,
  { pool, signal }: Work<never>,
  played: (count: number) => void,
): Promise<Point> {
  return pool.withBatch({ ...recipe, options: { ...recipe.options, overrides } }, async (id) => {
    await pool.play(id, [0, runs], signal, played);
    signal.throwIfAborted();
    const summary = await pool.ask((host) => host.summary(id));
    return { overrides, summary: { ...summary, health: [], healthTicks: [] } };
  });
}

/** The first axis changes fastest. */
export async function sweep(question: Question & { axes: readonly Axis[] }, work: Work<readonly Point[]>) {
  const grid = question.axes.reduce<Overrides[]>(
    (partial, axis) => axis.values.flatMap((value) => partial.map((each) => [...each, overrideOf(axis, value)])),
    [[]],
  );
  const played = counter(work, grid.length * question.runs);
  const points: Point[] = [];
  work.show([]);
  for (const overrides of grid) {
    points.push(await playPoint(question, overrides, work, played));
    work.show([...points]);
  }
}

export function compare({ recipe, pinned, runs }: Question & { pinned: BatchRecipe }, work: Work<Comparison>) {
  const { pool, signal } = work;
  const played = counter(work, 2 * runs);
  async function playBoth(after: number, before: number): Promise<void> {
    for (const stage of stagesOf(runs)) {
      for (const id of [after, before]) await pool.play(id, stage, signal, played);
      signal.throwIfAborted();
      work.show({
        before: await pool.ask((host) => host.summary(before)),
        after: await pool.ask((host) => host.summary(after)),
        differences: await pool.ask((host) => host.differences(after, before)),
      });
    }
  }
  return pool.withBatch(recipe, async (after) => {
    const { seed } = await pool.ask((host) => host.summary(after));
    const options = { ...pinned.options, seed: Number.isSafeInteger(seed) ? seed : undefined };
    return pool.withBatch({ ...pinned, options }, (before) => playBoth(after, before));
  });
}

export async function solve(question: Question & { goal: Goal }, work: Work<Solution>): Promise<void> {
  const { goal } = question;
  const played = counter(work, USUAL_TRIALS * question.runs);
  const points: Point[] = [];
  const trials: Solver['trials'][number][] = [];
  for (;;) {
    const step = await work.pool.ask((host) => host.nextStep({ ...goal, trials }));
    work.show({ points: [...points], step });
    if (step.state !== 'try') return;
    const override = overrideOf({ name: goal.knob, isPercentage: goal.isPercentage }, step.value);
    const point = await playPoint(question, [override], work, played);
    points.push(point);
    trials.push({ value: step.value, mean: measureIn(point.summary, goal.measure.name).mean });
  }
}
