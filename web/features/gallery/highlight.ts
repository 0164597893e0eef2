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
  'AreaEnter',
  'Wall',
  'Move',
  'Cue',
  'Death',
  'Revive',
];

export type Happening = Pick<TraceEvent, 'tick' | 'kind' | 'subject'>;

/** A card shows at most so much action, with a moment before it, and one after for it to sink in. */
const SECONDS = { lead: 0.4, action: 4.2, after: 1.4 };
/** What more of the same is worth, beside something new. */
const REPEAT = 0.1;

/** Whether a flash is at its best, so many seconds after it began. */
const isRipe = (age: number) => age >= 0.08 && age <= 0.4;

function interestOf(events: readonly Happening[]): number {
  const different = new Set(events.map(({ kind, subject }) => `${kind} ${subject}`)).size;
  return different + REPEAT * (events.length - different);
}

function best<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const most = Math.max(...scores);
  return items.filter((_, index) => scores[index] === most);
}

/** In ticks: the stretch in which most different things happen. If there are casts, it starts with one. */
export function bestStretch(events: readonly Happening[], tickRate: number, lastTick: number): [number, number] {
  const ticks = (seconds: number) => Math.round(seconds * tickRate);
  const casts = events.filter(({ kind }) => kind === 'Cast');
  const starts = [...new Set((casts.length > 0 ? casts : events).map(({ tick }) => tick))];
  const after = (start: number) => events.filter(({ tick }) => tick >= start && tick < start + ticks(SECONDS.action));
  const [start = 0] = best(starts, (start) => interestOf(after(start)));
  const end = after(start).at(-1)?.tick ?? start;
  return [Math.max(0, start - ticks(SECONDS.lead)), Math.min(lastTick, end + ticks(SECONDS.after))];
}

/** The frame with most to see. Of several it is the middle one, when a shot is well on its way. */
export function bestFrame(frames: readonly ArenaFrame[], tickRate: number): ArenaFrame | undefined {
  const richest = best(frames, ({ tick: now, flashes, projectiles, zones, walls, tethers, telegraphs, units }) => {
    const ripe = flashes.filter(({ kind, tick }) => kind !== 'cast' && isRipe((now - tick) / tickRate));
    const displaced = units.filter(({ motion }) => motion !== 'still');
    return ripe.length + 2 * [projectiles, zones, walls, tethers, telegraphs].flat().length + displaced.length / 2;
  });
  return richest[Math.floor(richest.length / 2)];
}
