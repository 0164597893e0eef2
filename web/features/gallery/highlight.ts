/** Which few seconds of a run its card shows, and which one moment. */
import type { ArenaFrame, EventKind, TraceEvent } from '#engine';

export const TELLING_KINDS: readonly EventKind[] = [
  'Cast',
  'Damage',
  'Heal',
  'Absorb',
  'EffectAdded',
  'Projectile',
  'Area',
  'Wall',
  'Move',
  'Cue',
  'Death',
  'Revive',
];

export type Happening = Pick<TraceEvent, 'tick' | 'kind' | 'subject'>;

/** The card starts so long before something happens, and what comes later than `late` has no time to sink in. */
const SECONDS = { lead: 0.4, late: 4.2, whole: 5 };
/** What more of the same is worth, beside something new. */
const REPEAT = 0.1;
/** A flash is at its best so many seconds after it began. */
const RIPE = { from: 0.08, to: 0.4 };

function interestOf(events: readonly Happening[]): number {
  const different = new Set(events.map(({ kind, subject }) => `${kind} ${subject}`)).size;
  return different + REPEAT * (events.length - different);
}

function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** In ticks: the stretch in which most different things happen. If there are casts, it starts with one. */
export function bestStretch(events: readonly Happening[], tickRate: number, lastTick: number): [number, number] {
  const ticks = (seconds: number) => Math.round(seconds * tickRate);
  const casts = events.filter(({ kind }) => kind === 'Cast');
  const starts = [...new Set((casts.length > 0 ? casts : events).map(({ tick }) => tick))];
  const after = (start: number) => events.filter(({ tick }) => tick >= start && tick < start + ticks(SECONDS.late));
  const from = Math.max(0, (best(starts, (start) => interestOf(after(start))) ?? 0) - ticks(SECONDS.lead));
  return [from, Math.min(lastTick, from + ticks(SECONDS.whole))];
}

/** The frame with most to see. */
export function bestFrame(frames: readonly ArenaFrame[], tickRate: number): ArenaFrame | undefined {
  return best(frames, ({ tick: now, flashes, projectiles, zones, walls, units }) => {
    const ripe = flashes.filter(({ tick }) => now - tick >= RIPE.from * tickRate && now - tick <= RIPE.to * tickRate);
    const displaced = units.filter(({ motion }) => motion !== 'still');
    return ripe.length + 2 * (projectiles.length + zones.length + walls.length) + displaced.length / 2;
  });
}
