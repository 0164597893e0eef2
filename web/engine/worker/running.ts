/** Which actions are running at a tick. It runs in the worker. */
import type { EventIndex, History, Place, TraceEvent } from '#engine';
import { barsOf } from '../records.js';
import { lowerBound } from '../../base/search.js';

/** How many events are looked at, so that a crowded run costs no more than a duel. */
const REACH = 300;

interface Actions {
  readonly starts: EventIndex;
  readonly ends: EventIndex;
  /** Those of casts that still wait when the run is over, and so have no end. */
  readonly unfinished: readonly TraceEvent[];
}

const known = new WeakMap<History, Actions>();

function actionsOf(run: History): Actions {
  const { lastTick } = run.summary();
  const lanes = run.lanes().flatMap(({ kind }, lane) => (kind === 'ability' ? lane : []));
  const bars = lanes.slice(0, REACH).flatMap((lane) => barsOf(run.laneData(lane), 'action'));
  return {
    starts: run.findEvents({ kinds: ['Action'] }),
    ends: run.findEvents({ kinds: ['ActionEnd'] }),
    unfinished: run.events(bars.filter(({ to }) => to > lastTick).map(({ event }) => event)),
  };
}

/** The places of the actions that are waiting then, or that ran in the `glow` ticks up to it. */
export function runningAt(run: History, tick: number, glow: number): Place[] {
  const actions = known.get(run) ?? actionsOf(run);
  known.set(run, actions);
  const { starts, ends, unfinished } = actions;
  const started = lowerBound(starts.ticks, tick + 1);
  const ended = lowerBound(ends.ticks, tick + 1);
  const lastStart = starts.ids[started - 1] ?? -1;
  const waiting = run
    .events([...ends.ids.subarray(ended, ended + REACH)])
    .filter(({ cause }) => cause !== null && cause <= lastStart);
  const first = Math.max(started - REACH, lowerBound(starts.ticks, tick - glow));
  const recent = run.events([...starts.ids.subarray(first, started)]);
  return [...waiting, ...recent, ...unfinished.filter((it) => it.tick <= tick)].flatMap(({ place }) => place ?? []);
}
