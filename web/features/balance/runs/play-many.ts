/** One scenario over many seeds. */
import type { BatchSummary } from '#engine';
import { pacer, stagesOf, watchOf, type Question, type Work } from '../work/work.js';

export function playMany({ recipe, runs }: Question, work: Work<BatchSummary>): Promise<void> {
  const { pool, signal } = work;
  const watch = watchOf(work, runs);
  const isDue = pacer();
  return pool.withBatch(recipe, async (id) => {
    for (const stage of stagesOf(runs)) {
      await pool.play(id, stage, watch);
      const isLast = stage[1] === runs || signal.aborted;
      if (isLast || isDue()) work.show(await pool.ask((host) => host.summary(id)));
      signal.throwIfAborted();
    }
  });
}
