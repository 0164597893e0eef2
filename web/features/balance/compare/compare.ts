/** The text and a pinned version of it, on the same seeds. */
import type { BatchSummary, Difference } from '#engine';
import type { BatchRecipe } from '../../../engine/worker/batch-host.js';
import { stagesOf, watchOf, type Question, type Work } from '../work/work.js';

export interface Comparison {
  readonly before: BatchSummary;
  readonly after: BatchSummary;
  readonly differences: readonly Difference[];
}

export function compare({ recipe, pinned, runs }: Question & { pinned: BatchRecipe }, work: Work<Comparison>) {
  const { pool, signal } = work;
  const watch = watchOf(work, 2 * runs);
  async function playBoth(after: number, before: number): Promise<void> {
    for (const stage of stagesOf(runs)) {
      for (const id of [after, before]) await pool.play(id, stage, watch);
      signal.throwIfAborted();
      work.show({
        before: await pool.ask((host) => host.figures(before)),
        after: await pool.ask((host) => host.figures(after)),
        differences: await pool.ask((host) => host.differences(after, before)),
      });
    }
  }
  return pool.withBatch(recipe, async (after) => {
    const { seed } = await pool.ask((host) => host.figures(after));
    const options = { ...pinned.options, seed: Number.isSafeInteger(seed) ? seed : undefined };
    return pool.withBatch({ ...pinned, options }, (before) => playBoth(after, before));
  });
}
