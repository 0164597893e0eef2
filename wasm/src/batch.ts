/** A scenario played over many seeds, and the statistics of what it measures. */
import type { BatchSummary, Difference, Knob, MeasureSummary } from './records.js';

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

export type Percentiles<Value> = Readonly<Record<'p5' | 'p25' | 'p50' | 'p75' | 'p95', Value>>;

/** The search for a knob's value at which a measure's mean is `target`. */
export interface Solver {
  readonly from: number;
  readonly to: number;
  readonly target: number;
  /** Whether only whole values will do. */
  readonly whole?: boolean;
  readonly trials: readonly { readonly value: number; readonly mean: number }[];
}
