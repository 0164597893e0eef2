/** The timeline: spans, marks and series, as flat typed arrays. */

/**
 * An effect instance is a chain of `effect` and `inactive` bars on one row, cut wherever its stacks or its activity
 * change. `action` is an action that waits, `clip` a timeline clip, and `granted` the time for which an ability
 * was lent to its unit. `wall` is a wall that an ability raised, and `clock` a time when a unit's clock had another
 * rate than 1. The last four go from a client's command to its answer.
 */
export const BAR_KINDS = [
  'cast',
  'action',
  'clip',
  'cooldown',
  'charges',
  'granted',
  'effect',
  'inactive',
  'tag',
  'cue',
  'wall',
  'clock',
  'confirmed',
  'rejected',
  'unpredicted',
  'refused',
] as const;

export const MARK_KINDS = [
  'failed',
  'cancelled',
  'recast',
  'action',
  'instant',
  'refused',
  'refresh',
  'overflow',
  'beat',
  'cue',
  'buffered',
] as const;

/**
 * Where each value sits in a bar's record. `to` is exclusive, equals `from` for a bar of no length, and is
 * `lastTick + 1` for one still open at the end. `kind` indexes `BAR_KINDS`, and `label` indexes `labels` or is -1.
 * `count` is stacks, grants or charges.
 */
export const BAR = { from: 0, to: 1, row: 2, kind: 3, event: 4, count: 5, label: 6, size: 7 } as const;

/** Where each value sits in a mark's record. `kind` indexes `MARK_KINDS`. */
export const MARK = { tick: 0, row: 1, kind: 2, event: 3, size: 4 } as const;

/** Where each value sits in a point of a stepped curve. The first point is the unit's starting value. */
export const POINT = { tick: 0, base: 1, current: 2, event: 3, size: 4 } as const;

/** Each array is sorted by its records' first value. */
export interface LaneData {
  readonly bars: Int32Array;
  readonly marks: Int32Array;
  readonly points: Float64Array;
  readonly labels: readonly string[];
}
