import type { UnitInfo } from '#engine';

/** All that a picture needs to know of a run, beside its frames. */
export interface Roster {
  unit(index: number): UnitInfo | undefined;
  /** In the order that gives them their colours and shapes. A new team makes a new list. */
  readonly teams: readonly string[];
  readonly tickRate: number;
}

export function nameOf(roster: Roster, unit: number): string {
  return roster.unit(unit)?.name ?? '';
}
