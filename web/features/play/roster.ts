import type { ArenaUnit, PlayView } from '#engine';
import type { Roster } from '../../state/picture/roster.js';

/** A team keeps its place, and so its colour, when its last unit has gone. */
export function rosterOf({ units, tickRate }: PlayView, known: Roster['teams'] = []): Roster {
  const infos = new Map(units.map(({ index, info }) => [index, info]));
  const teams = new Set([...known, ...units.map(({ info }) => info.team)]);
  return { unit: (index) => infos.get(index), teams: teams.size > known.length ? [...teams] : known, tickRate };
}

export function playerIn(view: PlayView | undefined): ArenaUnit | undefined {
  return view?.frame.units.find(({ unit }) => unit === view.player);
}
