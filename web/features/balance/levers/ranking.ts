/** The levers in the order of how far they move one measure. */
import type { Difference, Lever } from '#engine';
import { groupBy } from '../../../base/group-by.js';
import { waysOf, type Leverage, type Pull, type Way } from './levers.js';

export interface Ranked {
  readonly lever: Lever;
  /** Of the ways that were tried. */
  readonly changes: Partial<Record<Way, Difference>>;
  /** The mean size of those changes. */
  readonly effect: number;
  readonly exceedsNoise: boolean;
}

export interface Ranking {
  readonly moving: readonly Ranked[];
  /** Those that changed the measure in no run. */
  readonly idle: readonly Ranked[];
  readonly untried: readonly { lever: Lever; refusal: string }[];
}

/** A measure that is not listed happened on neither side. */
const UNMOVED: Difference = { name: '', before: 0, after: 0, low: 0, high: 0, exceedsNoise: false };

function rankedOf(lever: Lever, played: readonly Pull[], measure: string): Ranked {
  const changeIn = ({ differences }: Pull) => differences.find(({ name }) => name === measure) ?? UNMOVED;
  const changes = played.map(changeIn);
  return {
    lever,
    changes: Object.fromEntries(played.map(({ way }, index) => [way, changes[index]])),
    effect: changes.reduce((sum, { before, after }) => sum + Math.abs(after - before), 0) / changes.length,
    exceedsNoise: changes.some(({ exceedsNoise }) => exceedsNoise),
  };
}

/** A lever is left out until all of its batches are in. */
export function rankingOf({ levers, pulls }: Omit<Leverage, 'base'>, measure: string): Ranking {
  const byLever = groupBy(pulls, ({ lever }) => lever);
  const ranked: Ranked[] = [];
  const untried: Ranking['untried'][number][] = [];
  for (const lever of levers) {
    const own = byLever.get(lever) ?? [];
    if (own.length < waysOf(lever).length) continue;
    const played = own.filter(({ refusal }) => !refusal);
    if (played.length > 0) ranked.push(rankedOf(lever, played, measure));
    else untried.push({ lever, refusal: own[0]?.refusal ?? '' });
  }
  const isIdle = ({ changes }: Ranked) => Object.values(changes).every(({ low, high }) => low === 0 && high === 0);
  return {
    moving: ranked.filter((each) => !isIdle(each)).sort((a, b) => b.effect - a.effect),
    idle: ranked.filter(isIdle),
    untried,
  };
}
