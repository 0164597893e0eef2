import type { RunView } from '../../engine/run-view.js';

/** A list of a crowd would take long to draw, and nobody would read it. */
const MOST_LISTED = 100;

/** The units to offer for play, summons too. */
export function unitNamesOf(run: RunView | null): string[] {
  return [...new Set(run?.units.map(({ name }) => name))].slice(0, MOST_LISTED);
}
