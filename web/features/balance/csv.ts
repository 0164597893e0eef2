/** The results on show, with the columns of `gaslab simulate --csv`. */
import { textCell } from '../../engine/worker/csv.js';
import type { Lab } from './lab.svelte.js';
import type { Comparison, Point } from './work/work.js';

// prettier-ignore
const STATISTICS = [
  'mean', 'stdDev', 'low', 'high', 'min', 'p5', 'p25', 'p50', 'p75', 'p95', 'max', 'minSeed', 'medianSeed', 'maxSeed',
] as const;
const CHANGES = ['before', 'after', 'low', 'high', 'exceedsNoise'] as const;

type Row = readonly (string | number | boolean)[];

function rowsOfPoints(points: readonly Point[]): Row[] {
  const rows = points.flatMap(({ overrides, summary }) =>
    summary.measures.map(({ name, statistics }) => [
      ...overrides.map(({ value }) => value),
      name,
      ...STATISTICS.map((key) => statistics[key]),
    ]),
  );
  return [[...(points[0]?.overrides ?? []).map(({ name }) => name), 'measure', ...STATISTICS], ...rows];
}

function rowsOfComparison({ differences }: Comparison): Row[] {
  return [['measure', ...CHANGES], ...differences.map((each) => [each.name, ...CHANGES.map((key) => each[key])])];
}

function rowsOf({ tab, jobs: { runs, sweep, compare, solve } }: Lab): Row[] {
  if (tab === 'compare') return compare.answer ? rowsOfComparison(compare.answer.result) : [];
  if (tab === 'runs') return rowsOfPoints(runs.answer ? [{ overrides: [], summary: runs.answer.result }] : []);
  return rowsOfPoints((tab === 'sweep' ? sweep.answer?.result : solve.answer?.result.points) ?? []);
}

/** Spreadsheets need the byte order mark to read UTF-8. */
export function csvOf(lab: Lab): Blob {
  const lines = rowsOf(lab).map(
    (row) => `${row.map((cell) => (typeof cell === 'string' ? textCell(cell) : cell)).join()}\r\n`,
  );
  return new Blob(['\uFEFF', ...lines], { type: 'text/csv' });
}
