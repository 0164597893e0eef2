import type { History } from '#engine';
import type { RunData } from '../protocol.js';

const MOST_EVENTS_SENT_WHOLE = 30_000;
const MOST_DEATHS = 2_000;

/** What the page needs of a run for its first picture. There are units at the tick `peopled`. */
export function describe(run: History, trainingGround: string | null, peopled = 0): RunData {
  const summary = run.summary();
  const lanes = run.lanes();
  return {
    summary,
    lanes,
    laneData: summary.eventCount <= MOST_EVENTS_SENT_WHOLE ? lanes.map((_, index) => run.laneData(index)) : [],
    bounds: run.arenaBounds(),
    deaths: run.events([...run.findEvents({ kinds: ['Death'] }).ids.subarray(0, MOST_DEATHS)]),
    network: run.network(),
    health: run.arenaAt(peopled).units[0]?.bars[0]?.name ?? '',
    trainingGround,
  };
}
