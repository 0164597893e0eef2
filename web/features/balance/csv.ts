/** The results on show, with the columns of `gaslab simulate --csv`. */
import { textCell } from '../../engine/worker/csv.js';
import type { Lab } from './lab.svelte.js';
import type { Comparison } from './compare/compare.js';
import { FACTORS, WAYS, type Leverage } from './levers/levers.js';
import { rankingOf } from './levers/ranking.js';
import { scoreOf, type MatchupQuestion, type Tournament } from './matchups/matchups.js';
import { measureIn } from './measures/measures.js';
import type { Solution, SolveQuestion } from './solve/solve.js';
import type { Point } from './work/work.js';

// prettier-ignore
const STATISTICS = [
  'mean', 'stdDev', 'low', 'high', 'min', 'p5', 'p25', 'p50', 'p75', 'p95', 'max', 'minSeed', 'medianSeed', 'maxSeed',
] as const;
const CHANGES = ['before', 'after', 'low', 'high', 'exceedsNoise'] as const;
const OUTCOMES = ['wins', 'losses', 'undecided', 'timeToKill', 'lead'].flatMap((name) => [
  name,
  `${name}.low`,
  `${name}.high`,
]);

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

function rowsOfRanking(leverage: Leverage, measure: string): Row[] {
  const { moving, idle } = rankingOf(leverage, measure);
  const rows = [...moving, ...idle].flatMap(({ lever, effect, changes }) =>
    WAYS.flatMap((way) => {
      const change = changes[way];
      return change ? [[lever.name, effect, FACTORS[way], measure, ...CHANGES.map((key) => change[key])]] : [];
    }),
  );
  return [['number', 'size', 'factor', 'measure', ...CHANGES], ...rows];
}

function rowsOfTournament({ distances }: MatchupQuestion, { table, rounds }: Tournament): Row[] {
  const rows = rounds.flatMap((round) =>
    table.cells.flatMap((cell) => {
      const score = scoreOf(cell, round);
      if (!score) return [];
      const { point, wins, losses, lead, length } = score;
      const names = [table.rows[cell.row] ?? '', table.columns[cell.column] ?? '', cell.scenario];
      const outcomes = [wins, losses, measureIn(point.summary, 'undecided'), length, lead];
      const figures = outcomes.flatMap(({ mean, low, high }) => [mean, low, high]);
      return [[...point.overrides.map(({ value }) => value), ...names, ...figures]];
    }),
  );
  return [[...(distances[0] === null ? [] : ['distance']), 'row', 'column', 'scenario', ...OUTCOMES], ...rows];
}

/** Searches of a value for each level name different numbers, so the column takes their list's name. */
function rowsOfSolution({ searches, knobs }: SolveQuestion, { findings }: Solution): Row[] {
  const [heading = [], ...rows] = rowsOfPoints(findings.flatMap(({ trials }) => trials));
  return [searches.length > 1 && knobs[0] ? heading.with(0, knobs[0].list) : heading, ...rows];
}

function rowsOf({ tab, measure, jobs: { runs, levers, sweep, solve, compare, matchups } }: Lab): Row[] | null {
  switch (tab) {
    case 'runs':
      return runs.answer && rowsOfPoints([{ overrides: [], summary: runs.answer.result }]);
    case 'levers':
      return levers.answer && rowsOfRanking(levers.answer.result, measure?.name ?? '');
    case 'sweep':
      return sweep.answer && rowsOfPoints(sweep.answer.result);
    case 'solve':
      return solve.answer && rowsOfSolution(solve.answer.question, solve.answer.result);
    case 'compare':
      return compare.answer && rowsOfComparison(compare.answer.result);
    case 'matchups':
      return matchups.answer && rowsOfTournament(matchups.answer.question, matchups.answer.result);
  }
}

/** Spreadsheets need the byte order mark to read UTF-8. */
export function csvOf(lab: Lab): Blob {
  const lines = (rowsOf(lab) ?? []).map(
    (row) => `${row.map((cell) => (typeof cell === 'string' ? textCell(cell) : cell)).join()}\r\n`,
  );
  return new Blob(['\uFEFF', ...lines], { type: 'text/csv' });
}
