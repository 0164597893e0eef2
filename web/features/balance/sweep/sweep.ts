/** A batch at each value of one number, or at each pair of values of two. */
import { overrideOf, type Overrides } from '../../../base/link/overrides.js';
import { atLevel, type Axis } from '../knobs/ranges.js';
import { playPoint, watchOf, type Point, type Question, type Work } from '../work/work.js';

export interface SweepQuestion extends Question {
  readonly axes: readonly Axis[];
  readonly level: number | null;
}

/** The first axis changes fastest. */
export async function sweep(question: SweepQuestion, work: Work<readonly Point[]>): Promise<void> {
  const grid = question.axes.reduce<Overrides[]>(
    (partial, axis) => axis.values.flatMap((value) => partial.map((each) => [...each, overrideOf(axis, value)])),
    [[]],
  );
  const watch = watchOf(work, grid.length * question.runs);
  const points: Point[] = [];
  work.show([]);
  for (const overrides of grid) {
    points.push(await playPoint(question, atLevel(overrides, question.level), work.pool, watch));
    work.show([...points]);
  }
}
