/** The pinned run. It is made afresh from its recipe, so it has a life of its own, apart from the run being edited. */
import { RemoteRun } from '../../engine/client.js';
import type { Recipe } from '../../engine/protocol.js';
import { RunView } from '../../engine/run-view.js';
import { t } from '../../base/text/index.js';
import { notices } from '../../ui/notices.svelte.js';

export class Pin {
  run = $state.raw<RunView | null>(null);
  #remote: RemoteRun | undefined;

  async set(recipe: Recipe): Promise<void> {
    this.clear();
    const remote = (this.#remote = new RemoteRun(recipe));
    const outcome = await remote.outcome().catch(() => null);
    if (remote.released) return;
    if (outcome?.run) this.run = new RunView(remote, outcome.run);
    else notices.show(t.compare.failed);
  }

  clear(): void {
    this.#remote?.release();
    this.#remote = undefined;
    this.run = null;
  }
}
