/** Who is to meet whom, wearing what, and how far apart. */
import { SvelteSet } from 'svelte/reactivity';
import type { MatchupOptions, Matchups } from '#engine';
import { ascending } from '../knobs/ranges.js';

/** More would not fit side by side. */
export const MOST_DISTANCES = 8;

export class Lineup {
  /** Null until the project has been asked. */
  presets = $state.raw<readonly string[] | null>(null);
  items = $state.raw<readonly string[]>([]);
  refusal = $state('');
  /** The preset that tries the items; empty for every preset against every other. */
  wearer = $state('');
  pairs = $state(false);
  /** As typed. */
  distances = $state('');
  /** What is left out is kept, so that whatever the text gains takes part. */
  readonly benched = { presets: new SvelteSet<string>(), items: new SvelteSet<string>() };
  /** What the tables show and are coloured by. */
  figure = $state<'wins' | 'lead'>('wins');
  /** Which distance's table is on show; null for all of them. */
  shownRound = $state<number | null>(null);
  /** The fight whose details are on show. */
  chosen = $state.raw<{ row: number; column: number; round: number } | null>(null);

  /** Or why the engine has none to give. */
  learn(all: Matchups | string): void {
    if (typeof all === 'string') [this.presets, this.items, this.refusal] = [[], [], all];
    else [this.presets, this.items, this.refusal] = [all.rows, all.items, ''];
    if (!this.presets.includes(this.wearer) || this.items.length === 0) this.wearer = '';
  }

  playing(kind: 'presets' | 'items'): string[] {
    return (this[kind] ?? []).filter((name) => !this.benched[kind].has(name));
  }

  get options(): MatchupOptions {
    const presets = this.playing('presets');
    if (!this.wearer) return { presets };
    const items = this.playing('items');
    // Left to itself, the engine skips those that are worn already.
    return { presets, wearer: this.wearer, pairs: this.pairs, ...(items.length < this.items.length && { items }) };
  }
}

/** None typed is the match-ups' own distance, which is null. Empty if they make no sense. */
export function distancesIn(typed: string): (number | null)[] {
  const parts = typed
    .normalize('NFKC')
    .split(/[\s,;、]+/)
    .filter(Boolean);
  if (parts.length === 0) return [null];
  const distances = ascending(parts.map(Number));
  return distances.length <= MOST_DISTANCES && distances.every((each) => each >= 0 && each < Infinity) ? distances : [];
}
