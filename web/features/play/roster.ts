import type { ArenaUnit, PlayView } from '#engine';

export function playerIn(view: PlayView | undefined): ArenaUnit | undefined {
  return view?.frame.units.find(({ unit }) => unit === view.player);
}
