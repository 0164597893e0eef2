/** The questions that the page can put to a run. They run in the worker. */
import type { ArenaFrame, EventFilter, History, Run, TraceEvent } from '#engine';
import { asJson } from '../as-json.js';
import { attributesCsv } from './csv.js';
import { runningAt } from './running.js';
import { lowerBound } from '../../base/search.js';

/** How many events on each side of the old moment are looked at for a twin. */
const TWIN_REACH = 40;
/** More could not be read, and would only take time to send. */
const MOST_FLASHES = 160;

/** The event of this run that best stands for one from another run, so that a selection outlives an edit. */
function twinOf(run: History, event: TraceEvent, unit: number | undefined): TraceEvent | null {
  const { ids, ticks } = run.findEvents({ kinds: [event.kind], ...(unit === undefined ? {} : { unit }) });
  const middle = lowerBound(ticks, event.tick);
  const near = run.events([...ids.subarray(Math.max(0, middle - TWIN_REACH), middle + TWIN_REACH)]);
  const alike = near.filter((other) => other.subject === event.subject && other.unit === (unit ?? null));
  const ticksAway = (other: TraceEvent) => Math.abs(other.tick - event.tick);
  const idsAway = (other: TraceEvent) => Math.abs(other.id - event.id);
  return alike.sort((a, b) => ticksAway(a) - ticksAway(b) || idsAway(a) - idsAway(b))[0] ?? null;
}

function thinned(frame: ArenaFrame): ArenaFrame {
  return { ...frame, flashes: frame.flashes.slice(-MOST_FLASHES) };
}

function clientAt(run: History, tick: number) {
  const view = run.clientAt(tick);
  return asJson({ ...view, frame: thinned(view.frame) });
}

export const READS = {
  laneData: (run: History, lanes: number[]) => lanes.map((lane) => run.laneData(lane)),
  findEvents: (run: History, filter: EventFilter) => run.findEvents(filter),
  events: (run: History, ids: number[]) => run.events(ids),
  unitAt: (run: History, unit: number, tick: number) => run.unitAt(unit, tick),
  arenaAt: (run: History, tick: number) => asJson(thinned(run.arenaAt(tick))),
  clientAt,
  explainValue: (run: History, unit: number, attribute: string, tick: number) =>
    run.explainValue(unit, attribute, tick),
  explainEvent: (run: History, id: number) => run.explainEvent(id),
  explainPrediction: (run: History, prediction: number) => run.explainPrediction(prediction),
  recap: (run: History, unit: number, tick: number) => run.recap(unit, tick),
  twinOf,
  runningAt,
  figures: (run: History) => run.figures(),
  attributesCsv,
  report: (run: Run) => new Blob([...run.report()], { type: 'application/json' }),
};

export type ReadName = keyof typeof READS;
export type ReadArguments<Name extends ReadName> =
  Parameters<(typeof READS)[Name]> extends [unknown, ...infer Rest] ? Rest : never;
export type ReadResult<Name extends ReadName> = ReturnType<(typeof READS)[Name]>;
