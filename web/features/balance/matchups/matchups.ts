/** Every fight of a table of match-ups, at each starting distance. */
import type { MatchupCell, MatchupOptions, Matchups, Statistics } from '#engine';
import type { Overrides } from '../../../base/link/overrides.js';
import { measureIn } from '../measures/measures.js';
import type { Errand } from '../work/pool.js';
import { withOverrides, withScenario } from '../work/recipes.js';
import { fillIn, watchOf, type Point, type Question, type Work } from '../work/work.js';

export interface MatchupQuestion extends Question {
  readonly options: MatchupOptions;
  /** Null is the distance that a match-up has by itself. */
  readonly distances: readonly (number | null)[];
}

export interface Tournament {
  readonly table: Matchups;
  /** For each distance, the batches that are in, by scenario. */
  readonly rounds: readonly ReadonlyMap<string, Point>[];
}

/** A fight's results from the side of a cell's row. */
export interface Score {
  readonly point: Point;
  readonly wins: Statistics;
  readonly losses: Statistics;
  /** The share that neither won. */
  readonly draws: number;
  readonly lead: Statistics;
  readonly length: Statistics;
}

export async function playMatchups({ recipe, runs, options, distances }: MatchupQuestion, work: Work<Tournament>) {
  const { pool } = work;
  const table = await pool.ask((host) => host.matchups(recipe.files, options));
  const scenarios = [...new Set(table.cells.map(({ scenario }) => scenario))];
  const rounds = distances.map(() => new Map<string, Point>());
  const watch = watchOf(work, rounds.length * scenarios.length * runs);

  function errandsOf(grew: () => void): Errand[] {
    return distances.flatMap((distance, round) => {
      const overrides: Overrides = distance === null ? [] : [{ name: 'distance', value: distance }];
      return scenarios.map((scenario): Errand => ({
        recipe: withOverrides(withScenario(recipe, scenario), overrides),
        async read(host, id) {
          rounds[round]?.set(scenario, { overrides, summary: await host.figures(id) });
          grew();
        },
      }));
    });
  }

  await fillIn(
    work,
    () => ({ table, rounds: rounds.map((round) => new Map(round)) }),
    (grew) => pool.playEach(errandsOf(grew), runs, watch),
  );
}

/** Undefined until its batch is in. */
export function scoreOf(cell: MatchupCell, round: ReadonlyMap<string, Point> | undefined): Score | undefined {
  const point = round?.get(cell.scenario);
  if (!point || point.summary.runs === 0) return undefined;
  const [wins, losses] = [measureIn(point.summary, cell.wins), measureIn(point.summary, cell.losses)];
  const draws = Math.round((1 - wins.mean - losses.mean) * point.summary.runs) / point.summary.runs;
  return {
    point,
    wins,
    losses,
    draws: Math.max(0, draws),
    lead: measureIn(point.summary, cell.lead),
    length: measureIn(point.summary, 'timeToKill'),
  };
}
