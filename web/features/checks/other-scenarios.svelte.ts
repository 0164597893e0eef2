/** Runs the scenarios that are not on show as they are written, so that an edit cannot break one of them unseen. */
import type { SourceFile } from '#engine';
import { Connection } from '../../engine/connection.js';
import { asKept } from '../../engine/protocol.js';
import type { Session } from '../../state/session.svelte.js';

/** The run on show goes first, and a burst of typing is tried once. */
const PAUSE_MS = 600;
const MOST_SCENARIOS = 30;

/** A worker of their own, so that they never hold up the run on show. */
let connection: Connection | undefined;
let lastId = 0;

async function fails(files: readonly SourceFile[], scenario: string, signal: AbortSignal): Promise<boolean> {
  const worker = connection?.alive ? connection : (connection = new Connection());
  const id = ++lastId;
  const release = () => void worker.call((host) => host.release(id)).catch(() => undefined);
  signal.addEventListener('abort', release);
  // One that cannot be run has not passed, and showing it tells why.
  const outcome = await worker.run(id, { files, options: { scenario } }).catch(() => null);
  signal.removeEventListener('abort', release);
  release();
  return outcome?.run?.summary.passed !== true;
}

export class OtherScenarios {
  readonly #session: Session;
  #known = $state.raw<{ draft: Session['draft']; failing: readonly string[] }>();

  constructor(session: Session) {
    this.#session = session;
    $effect(() => {
      const { run, draft } = session;
      if (!run || session.isMirroring) return;
      const names = session.writtenScenarios.filter((name) => !this.#isOnShow(name)).slice(0, MOST_SCENARIOS);
      const stop = new AbortController();
      const { files } = asKept(run.remote.recipe);
      const timer = setTimeout(() => void this.#try(draft, files, names, stop.signal), PAUSE_MS);
      return () => {
        clearTimeout(timer);
        stop.abort();
      };
    });
  }

  /** The last answer stays until the next comes, so that nothing flickers. */
  get failing(): readonly string[] {
    return this.#known?.draft === this.#session.draft
      ? this.#known.failing.filter((name) => !this.#isOnShow(name))
      : [];
  }

  #isOnShow(scenario: string): boolean {
    return scenario === this.#session.run?.summary.scenario && !this.#session.isVaried;
  }

  async #try(draft: Session['draft'], files: readonly SourceFile[], names: readonly string[], signal: AbortSignal) {
    const failing: string[] = [];
    for (const name of names) {
      if (await fails(files, name, signal)) failing.push(name);
      if (signal.aborted) return;
    }
    this.#known = { draft, failing };
  }
}
