import type { ListedUnit, UnitInfo } from '#engine';

/** All that a picture needs to know of a run, beside its frames. */
export interface Roster {
  unit(index: number): UnitInfo | undefined;
  /** In the order that gives them their colours and shapes. A new team makes a new list. */
  readonly teams: readonly string[];
  readonly tickRate: number;
}

/** For a frame that comes with its own units. A team keeps its place, and so its colour, when its last unit has gone. */
export function rosterOf(
  { units, tickRate }: { units: readonly ListedUnit[]; tickRate: number },
  known: Roster['teams'] = [],
): Roster {
  const infos = new Map(units.map(({ index, info }) => [index, info]));
  const teams = new Set([...known, ...units.map(({ info }) => info.team)]);
  return { unit: (index) => infos.get(index), teams: teams.size > known.length ? [...teams] : known, tickRate };
}

export function nameOf(roster: Roster, unit: number): string {
  return roster.unit(unit)?.name ?? '';
}
