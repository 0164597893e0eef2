/** Each number of a kit, played a tenth lower and a tenth higher on the same seeds as the text itself. */
import type { BatchSummary, Difference, Lever } from '#engine';
import { factorOn } from '../knobs/ranges.js';
import type { Errand } from '../work/pool.js';
import { withOverrides } from '../work/recipes.js';
import { fillIn, watchOf, type Question, type Work } from '../work/work.js';

export const FACTORS = { fall: 0.9, rise: 1.1 };
export const WAYS = ['fall', 'rise'] as const;
export type Way = (typeof WAYS)[number];

/** A lever moved one way. It holds every measure's change, so another measure needs no replay. */
export interface Pull {
  readonly lever: Lever;
  readonly way: Way;
  readonly differences: readonly Difference[];
  /** Why the engine would not play it; empty if it did. */
  readonly refusal: string;
}

export interface Leverage {
  readonly base: BatchSummary;
  readonly levers: readonly Lever[];
  readonly pulls: readonly Pull[];
}

export const waysOf = ({ canFall, canRise }: Lever) => WAYS.filter((way) => (way === 'fall' ? canFall : canRise));

export async function tryLevers({ recipe, runs, kit }: Question & { kit: string }, work: Work<Leverage>) {
  const { pool } = work;
  const levers = await pool.ask((host) => host.levers(recipe, kit));
  const plan = levers.flatMap((lever) => waysOf(lever).map((way) => ({ lever, way })));
  const watch = watchOf(work, (plan.length + 1) * runs);
  const pulls: Pull[] = [];

  function errandOf({ lever, way }: Pick<Pull, 'lever' | 'way'>, base: number, grew: () => void): Errand {
    function add(differences: readonly Difference[], refusal = ''): void {
      pulls.push({ lever, way, differences, refusal });
      grew();
    }
    return {
      recipe: withOverrides(recipe, [{ name: factorOn(lever.name), value: FACTORS[way] }]),
      read: (host, id) => host.differences(id, base).then(add),
      refused: (reason) => add([], reason),
    };
  }

  await pool.withBatch(recipe, async (id) => {
    // Every worker gets the base's runs, to compare its own batches with.
    await pool.play(id, [0, runs], watch, pool.everyone, pool.everyone);
    watch.signal.throwIfAborted();
    const base = await pool.ask((host) => host.figures(id));
    await fillIn(
      work,
      () => ({ base, levers, pulls: [...pulls] }),
      (grew) =>
        pool.playEach(
          plan.map((each) => errandOf(each, id, grew)),
          runs,
          watch,
        ),
    );
  });
}
