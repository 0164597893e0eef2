/** From the run on show to the batch that plays it many times. */
import { asKept } from '../../../engine/protocol.js';
import type { RunView } from '../../../engine/run-view.js';
import type { BatchRecipe } from '../../../engine/worker/batch-host.js';
import type { Overrides } from '../../../base/link/overrides.js';
import { isSameRevision } from '../../../base/project/change.js';

/** The toolbar's seed and overrides pick one run out of a batch, so they are no part of the batch itself. */
export function recipeOf({ remote, summary }: RunView): BatchRecipe {
  const { files, options } = asKept(remote.recipe);
  return {
    files,
    options: { scenario: summary.scenario, level: options.level, aggregation: options.aggregation },
  };
}

export function withOverrides(recipe: BatchRecipe, overrides: Overrides): BatchRecipe {
  return { ...recipe, options: { ...recipe.options, overrides } };
}

export function withScenario(recipe: BatchRecipe, scenario: string | undefined): BatchRecipe {
  return { ...recipe, options: { ...recipe.options, scenario } };
}

export function isSameRecipe(a: BatchRecipe | null | undefined, b: BatchRecipe | null | undefined): boolean {
  if (!a || !b) return !a && !b;
  return JSON.stringify(a.options) === JSON.stringify(b.options) && isSameRevision(a.files, b.files);
}
