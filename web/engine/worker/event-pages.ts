import type { Run, TraceEvent } from '#engine';

const PAGE = 5_000;

/** Reads events a page at a time, since a long trace does not fit in one string. */
export function* eventPages(run: Run, ids: Int32Array): Generator<readonly TraceEvent[]> {
  for (let first = 0; first < ids.length; first += PAGE) yield run.events([...ids.subarray(first, first + PAGE)]);
}
