/** A scenario played over many seeds, and the statistics of what it measures. */
import type { Diagnostic, Message, Place } from './project.js';

/** Whoever drives it shares the runs out: `play` parts in any worker, and `add` them in any order, for the same results. */
export interface Batch {
  /**
   * Plays runs, which count from 0; a batch has a million at most. The part means something only to a batch of the same
   * files and options, each loaded by a new workspace of the same release, so never store it.
   */
  play(first: number, count: number): Uint8Array;
  add(part: Uint8Array): void;
  /** Of the runs added so far. It lists what happened in at least one of them. */
  summary(): BatchSummary;
  /** Also knows those that never happened, which are 0. */
  measure(name: string): MeasureSummary;
  /** Over the runs that both have. Give both the same seed, so that luck cancels out where it can. */
  differencesFrom(before: Batch): readonly Difference[];
  knobs(): readonly Knob[];
  dispose(): void;
}

export type MeasureKind =
  | 'own'
  | 'winRate'
  | 'timeToKill'
  | 'undecided'
  | 'expectationsMet'
  | 'dps'
  | 'hps'
  | 'timeAlive'
  | 'casts'
  | 'failed'
  | 'uptime'
  | 'cancels';

/** A bar of a histogram: the runs from `from` up to, but not including, `to`. None is empty. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  /** The values that they really have. */
  readonly min: number;
  readonly max: number;
  readonly runs: number;
  /** Of the middle one of them. */
  readonly seed: number;
}

export type Percentiles<Value> = Readonly<Record<'p5' | 'p25' | 'p50' | 'p75' | 'p95', Value>>;

/** Each percentile is the value of a real run: the nearest rank. */
export interface Statistics extends Percentiles<number> {
  readonly mean: number;
  readonly stdDev: number;
  /** The mean's 95% confidence interval: Student's, or Wilson's for what is true or false. */
  readonly low: number;
  readonly high: number;
  readonly min: number;
  readonly max: number;
  readonly minSeed: number;
  readonly medianSeed: number;
  readonly maxSeed: number;
  readonly histogram: readonly Bin[];
}

export interface MeasureSummary {
  /** Such as `timeToKill` or `mage.dps.Firebolt`. */
  readonly name: string;
  readonly kind: MeasureKind;
  /** Whose it is: a team, an entry under `Units`, or empty. */
  readonly owner: string;
  /** The ability or effect; empty for a total. */
  readonly subject: string;
  /** Why the casts failed. */
  readonly reason: string;
  /** From 0 to 1. */
  readonly isShare: boolean;
  readonly statistics: Statistics;
}

/** One entry's health, at each of `BatchSummary.healthTicks`. */
export interface HealthBand extends Percentiles<readonly number[]> {
  readonly unit: string;
}

/** One line of a scenario's `Balance`. */
export interface BalanceCheck {
  readonly runs: number;
  /** Null until that many runs are in. */
  readonly passed: boolean | null;
  readonly message: Message;
  readonly place: Place | null;
}

export interface BatchSummary {
  readonly scenario: string;
  /** The one that the runs' seeds come from. */
  readonly seed: number;
  readonly tickRate: number;
  /** How many the statistics cover. A run that a limit stopped is left out. */
  readonly runs: number;
  /** Runs that had a run error; and the seed and the errors of the first. */
  readonly faultyRuns: number;
  readonly faultySeed: number;
  readonly diagnostics: readonly Diagnostic[];
  readonly measures: readonly MeasureSummary[];
  readonly checks: readonly BalanceCheck[];
  readonly healthTicks: readonly number[];
  readonly health: readonly HealthBand[];
}

/** How a measure's mean moved, seed for seed. */
export interface Difference {
  readonly name: string;
  readonly before: number;
  readonly after: number;
  /** The 95% confidence interval of `after - before`. */
  readonly low: number;
  readonly high: number;
  /** Whether that interval leaves 0 out. */
  readonly exceedsNoise: boolean;
}

/** A number that `RunOptions.overrides` can name. */
export interface Knob {
  readonly name: string;
  readonly kind: 'level' | 'unitLevel' | 'attribute' | 'written';
  /** The unit or the definition that it belongs to. */
  readonly owner: string;
  readonly value: number;
  /** Where a written one stands, and whether it is a percentage there. */
  readonly place: Place | null;
  readonly isPercentage: boolean;
}

/** The search for a knob's value at which a measure's mean is `target`. */
export interface Solver {
  readonly from: number;
  readonly to: number;
  readonly target: number;
  /** Whether only whole values will do. */
  readonly whole?: boolean;
  readonly trials: readonly { readonly value: number; readonly mean: number }[];
}

export interface SolverStep {
  /**
   * `try`: measure at `value`, add the trial, and ask again. `jumps`: the mean passes the target in one step, and
   * `value` is the nearer side. `outOfRange`: no value that was tried reaches it, and `value` is the nearest.
   */
  readonly state: 'try' | 'found' | 'jumps' | 'outOfRange';
  readonly value: number;
  readonly mean: number;
}
