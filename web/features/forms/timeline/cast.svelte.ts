/** Ties a timeline's frames to the run, through the cast of its ability that is nearest the playhead. */
import { Query } from '../../../engine/query.svelte.js';
import type { RunView } from '../../../engine/run-view.js';
import { barsOf } from '../../../engine/records.js';
import type { Form } from '../form.svelte.js';
import type { Clip } from './tracks.js';

const DEFAULT_TICK_RATE = 60;

function castsOf(run: RunView, ability: string): number[] {
  const ticks = run.data.lanes.flatMap(({ kind, name }, lane) => {
    const data = kind === 'ability' && name === ability ? run.laneData(lane) : undefined;
    return data ? barsOf(data, 'cast').map(({ from }) => from) : [];
  });
  return ticks.sort((a, b) => a - b);
}

export class CastClock {
  readonly #form: Form;
  /** The frame while nothing casts the ability. */
  #ownFrame = $state(0);

  readonly #casts = $derived.by(() => {
    const { session, subject } = this.#form;
    return session.run && subject ? castsOf(session.run, subject.name) : [];
  });
  /** The tick of frame 0. */
  readonly start = $derived.by(() => {
    const { tick } = this.#form.session.playhead;
    return this.#casts.findLast((cast) => cast <= tick) ?? this.#casts[0];
  });
  readonly tickRate = $derived.by(() => this.#form.session.run?.summary.tickRate ?? DEFAULT_TICK_RATE);
  readonly frame = $derived.by(() =>
    this.start === undefined ? this.#ownFrame : this.#form.session.playhead.tick - this.start,
  );

  constructor(form: Form) {
    this.#form = form;
  }

  seek(frame: number): void {
    this.#ownFrame = frame;
    if (this.start !== undefined) this.#form.session.playhead.seek(this.start + frame);
  }

  play(): void {
    this.#form.session.playhead.restart((this.start ?? 0) / this.tickRate, true);
  }

  /** Has the arena outline what a mark searches, as the engine reports it for this cast, on every frame. */
  outlineCatcher(selected: () => Clip | undefined): void {
    const { session } = this.#form;
    const tick = $derived(selected()?.isMark && this.start !== undefined ? this.start + (selected()?.from ?? 0) : null);
    const arena = new Query('arenaAt', () => (session.run && tick !== null ? [session.run, tick] : null));
    const searches = $derived(arena.value?.flashes.filter((it) => it.shape && it.tick === arena.value?.tick) ?? []);
    const events = new Query('events', () => arena.answer && [arena.answer.run, searches.map(({ event }) => event)]);
    $effect(() => {
      const own = events.value?.find(({ place }) => selected()?.written.slot.holds(this.#form.offsetOf(place) ?? -1));
      session.selection.guide = searches.find(({ event }) => event === own?.id)?.shape ?? null;
      return () => (session.selection.guide = null);
    });
  }
}
