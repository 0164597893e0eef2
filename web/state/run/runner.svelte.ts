/** Runs the newest text, and keeps the last good run up while there is no better one. */
import type { ProjectInfo } from '#engine';
import { RemoteRun } from '../../engine/client.js';
import { describeFailure } from '../../engine/connection.js';
import type { Recipe } from '../../engine/protocol.js';
import { RunView } from '../../engine/run-view.js';
import type { Revision } from '../../base/project/change.js';

/** Keystrokes closer together than this are one edit. */
const PAUSE_BETWEEN_EDITS_MS = 2_000;

export class Runner {
  /** The last load, good or not, with the text that it read. */
  load = $state.raw<{ info: ProjectInfo; recipe: Recipe } | null>(null);
  run = $state.raw<RunView | null>(null);
  /** Why the newest text has no run, when that is not the fault of the text. */
  failure = $state('');
  busy = $state(false);
  /** The definitions behind `run`, which a broken text does not take away. */
  info = $state.raw<ProjectInfo | null>(null);
  /** The text that ran before the last edit. Another seed or level is no edit. */
  beforeLastEdit = $state.raw<Revision | null>(null);
  #running: RemoteRun | null = null;
  #waiting: Recipe | null = null;
  #lastEdit: { files: Revision; at: number } | undefined;

  /** A game's run is what that game did, whatever the text now is. */
  readonly stale = $derived(
    this.run !== null && !this.run.data.game && (this.failure !== '' || this.load?.recipe !== this.run.remote.recipe),
  );

  /** The load's errors and warnings, and then the run's. */
  readonly problems = $derived([
    ...(this.load?.info.diagnostics ?? []),
    ...(this.run && !this.stale ? this.run.summary.diagnostics : []),
  ]);

  readonly faultyFiles = $derived(
    this.problems.flatMap(({ severity, place }) => (severity === 'error' && place ? place.file : [])),
  );

  /** Cancels the run before it. */
  request(recipe: Recipe): void {
    if (recipe.files !== this.#lastEdit?.files) this.#noteEdit(recipe.files);
    this.#waiting = recipe;
    this.#running?.release();
    if (!this.busy) void this.#work();
  }

  /** Forgets everything, for another project. */
  reset(): void {
    this.stop('');
    this.run?.remote.release();
    this.run = this.load = this.info = this.beforeLastEdit = null;
  }

  stop(reason: string): void {
    this.#waiting = null;
    this.#running?.release();
    this.failure = reason;
  }

  show(run: RunView): void {
    this.run?.remote.release();
    this.run = run;
  }

  #noteEdit(files: Revision): void {
    const at = performance.now();
    const isNew = at - (this.#lastEdit?.at ?? 0) > PAUSE_BETWEEN_EDITS_MS || !this.beforeLastEdit;
    const ran = this.run?.remote.recipe.files;
    if (ran && ran !== files && !this.stale && isNew) this.beforeLastEdit = ran;
    this.#lastEdit = { files, at };
  }

  async #work(): Promise<void> {
    this.busy = true;
    while (this.#waiting) {
      const remote = (this.#running = new RemoteRun(this.#waiting));
      this.#waiting = null;
      await this.#attempt(remote);
    }
    this.#running = null;
    this.busy = false;
  }

  async #attempt(remote: RemoteRun): Promise<void> {
    try {
      const outcome = await remote.outcome();
      if (!outcome || remote.released) return;
      this.load = { info: outcome.info, recipe: remote.recipe };
      this.failure = '';
      if (!outcome.run) return;
      this.#running = null;
      this.info = outcome.info;
      this.show(new RunView(remote, outcome.run));
    } catch (error) {
      if (!remote.released) this.failure = describeFailure(error);
    } finally {
      if (this.run?.remote !== remote) remote.release();
    }
  }
}
