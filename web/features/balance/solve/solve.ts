/** The search for the value, the factor, or the value at each level, that gives a measure its target. */
import type { Knob, MeasureSummary, Override, Solver, SolverStep } from '#engine';
import { overrideOf } from '../../../base/link/overrides.js';
import { atLevel, type Dial } from '../knobs/ranges.js';
import { measureIn } from '../measures/measures.js';
import type { Pool } from '../work/pool.js';
import { withOverrides } from '../work/recipes.js';
import { playPoint, watchOf, type Point, type Question, type Work } from '../work/work.js';

export interface Search extends Dial, Pick<Solver, 'from' | 'to' | 'whole'> {
  /** Each value is tried at all of these, and judged by their mean. Null is the toolbar's. */
  readonly levels: readonly (number | null)[];
}

export interface SolveQuestion extends Question {
  readonly measure: MeasureSummary;
  readonly target: number;
  /** One, or one for each level of a list. */
  readonly searches: readonly Search[];
  /** The numbers that an answer changes, as they were. */
  readonly knobs: readonly Knob[];
}

export interface Trial extends Point {
  readonly value: number;
  readonly level: number | null;
}

export interface Finding {
  readonly search: Search;
  readonly trials: readonly Trial[];
  readonly step: SolverStep;
}

export interface Solution {
  readonly findings: readonly Finding[];
  /** The question's knobs as the answer sets them. Null until every search is over. */
  readonly knobs: readonly Knob[] | null;
}

/** A search seldom takes more batches than this, which is good enough for a progress bar. */
const USUAL_TRIALS = 12;
/** The solver lets a mean miss by this share of its target, or of all that it was seen to move if that is 0. */
const TOLERANCE = 0.02;

export async function solve(question: SolveQuestion, work: Work<Solution>): Promise<void> {
  const { measure, target, searches } = question;
  const watch = watchOf(work, USUAL_TRIALS * question.runs * searches.flatMap(({ levels }) => levels).length);
  const findings: Finding[] = [];
  for (const [index, search] of searches.entries()) {
    const trials: Trial[] = [];
    for (;;) {
      const means = trials.map(({ value, summary }) => ({ value, mean: measureIn(summary, measure.name).mean }));
      const step = await work.pool.ask((host) => host.nextStep({ ...search, target, trials: means }));
      findings[index] = { search, trials: [...trials], step };
      work.show({ findings: [...findings], knobs: null });
      if (step.state !== 'try') break;
      for (const level of search.levels) {
        const point = await playPoint(question, atLevel([overrideOf(search, step.value)], level), work.pool, watch);
        trials.push({ ...point, value: step.value, level });
      }
    }
  }
  work.show({ findings, knobs: await knobsAfter(question, findings, work.pool) });
}

/** What there is to write: a search that found nothing sets nothing. */
export function answersOf(findings: readonly Finding[]): Override[] {
  return findings.flatMap(({ search, step }) => (step.state === 'outOfRange' ? [] : overrideOf(search, step.value)));
}

/** The engine rounds a factor's products, so it is asked what they are. */
async function knobsAfter({ recipe, knobs }: SolveQuestion, findings: readonly Finding[], pool: Pool) {
  const read = (id: number) => pool.ask((host) => host.knobs(id));
  const all = await pool.withBatch(withOverrides(recipe, answersOf(findings)), read, [0]);
  const names = new Set(knobs.map(({ name }) => name));
  return all.filter(({ name }) => names.has(name));
}

/** Judges a batch. Its mean is off only by more than both its noise and what the solver itself would let pass. */
export function judgeOf({ measure, target }: SolveQuestion, findings: readonly Finding[]) {
  const means = findings.flatMap(({ trials }) => trials.map(({ summary }) => measureIn(summary, measure.name).mean));
  const tolerance = TOLERANCE * (Math.abs(target) || Math.max(...means) - Math.min(...means));
  return ({ summary }: Point): 'on' | 'high' | 'low' => {
    const { mean, low, high } = measureIn(summary, measure.name);
    if ((low <= target && target <= high) || Math.abs(mean - target) <= tolerance) return 'on';
    return mean > target ? 'high' : 'low';
  };
}

/** Each level's batch at the answer, or at the nearest value where there is none. */
export function outcomesOf(findings: readonly Finding[]): Trial[] {
  return findings.flatMap(({ trials, step }) => trials.filter(({ value }) => value === step.value));
}
