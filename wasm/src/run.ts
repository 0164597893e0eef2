/** A run's options, and searches of its events. A unit is its index in `RunSummary.units`. */
import type { Aggregation, EventKind, Spelling } from './records.js';

/** Passing one of these stops the run with a run error; what ran until then can still be read. */
export interface Limits {
  readonly ticks?: number;
  readonly units?: number;
  /** Actions, beats and deliveries in the whole run. */
  readonly steps?: number;
  readonly events?: number;
}

export interface RunOptions {
  readonly scenario?: string;
  /** A whole number from 0 to 2^53. */
  readonly seed?: number;
  /** Sets the level of every unit and ability. */
  readonly level?: number;
  readonly aggregation?: Aggregation;
  readonly cues?: boolean;
  /** Without a trace a run has an outcome and states, but no events or lanes. */
  readonly trace?: boolean;
  readonly limits?: Limits;
  /** Numbers to use in place of what is written, such as `dummy.ARMOR`. `Batch.knobs` lists the names. */
  readonly overrides?: readonly Override[];
}

/** One that a file could not have there throws. */
export interface Override {
  readonly name: string;
  readonly value: number;
  /** How a file would have it, which decides whether it is a slip: a `Bonus` of `1.5` is one, but not `150%` or `(1.5)`. */
  readonly spelling?: Spelling;
}

export interface EventFilter {
  /** Events that have this unit as either party. */
  readonly unit?: number;
  readonly kinds?: readonly EventKind[];
  /** Part of the message, in any letter case. */
  readonly text?: string;
}

/** Matching events in order, as two columns. */
export interface EventIndex {
  readonly ids: Int32Array;
  readonly ticks: Int32Array;
}
