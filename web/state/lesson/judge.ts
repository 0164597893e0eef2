/** Decides whether a task is done. The engine does the checking, on the teacher's copy of every file without a gap. */
import type { Expectation, SourceFile } from '#engine';
import type { Outcome, Recipe } from '../../engine/protocol.js';
import type { Lesson } from '../../base/lesson/format.js';

export type Play = (recipe: Recipe) => Promise<Outcome>;

export interface Check extends Expectation {
  readonly scenario: string;
  readonly seconds: number;
}

export interface Verdict {
  readonly passed: boolean;
  readonly loaded: boolean;
  readonly checks: readonly Check[];
  /** The first error of the load or of a run; empty if there is none. */
  readonly error: string;
}

export function isFixed({ gaps, solution }: Lesson, file: string): boolean {
  return solution.some(({ name }) => name === file) && !gaps.some((gap) => gap.file === file);
}

export function fixedFiles(lesson: Lesson): SourceFile[] {
  return lesson.solution.filter(({ name }) => isFixed(lesson, name));
}

export async function judge(lesson: Lesson, answer: readonly SourceFile[], play: Play): Promise<Verdict> {
  const files = [...answer.filter(({ name }) => !isFixed(lesson, name)), ...fixedFiles(lesson)];
  const first = await play({ files, options: {} });
  const scenarios = first.info.definitions.filter(
    ({ kind, place }) => first.info.ok && kind === 'scenario' && place && isFixed(lesson, place.file),
  );
  const summaries = [];
  for (const { name: scenario } of scenarios) {
    const { run } = first.run?.summary.scenario === scenario ? first : await play({ files, options: { scenario } });
    if (run) summaries.push(run.summary);
  }
  const checks = summaries.flatMap(({ expectations, scenario, tickRate }) =>
    expectations.map((expectation) => ({ ...expectation, scenario, seconds: expectation.tick / tickRate })),
  );
  const diagnostics = [first.info, ...summaries].flatMap(({ diagnostics }) => diagnostics);
  return {
    passed: checks.length > 0 && summaries.every(({ passed }) => passed),
    loaded: first.info.ok,
    checks,
    error: diagnostics.find(({ severity }) => severity === 'error')?.message.text ?? '',
  };
}
