/** Runs that nobody watches, made again whenever something that they read changes. */
import { RemoteRun } from '../../engine/client.js';
import type { Play } from './judge.js';
import { describeFailure } from '../../engine/connection.js';

/** The run that the panels show goes first, and a burst of typing is judged once. */
const PAUSE_MS = 120;

export class Background<Result> {
  /** The last result stays until the next comes, so that nothing flickers. Null if the engine gave none. */
  result = $state.raw<Result | null>(null);

  failure = $state('');

  /** `prepare` reads its inputs, and gives the work. */
  constructor(prepare: () => (play: Play) => Promise<Result>) {
    $effect(() => {
      const work = prepare();
      const stop = new AbortController();
      const settle = (result: Result | null, failure = '') => {
        if (!stop.signal.aborted) [this.result, this.failure] = [result, failure];
      };
      const fail = (error: unknown) => settle(null, describeFailure(error));
      const timer = setTimeout(() => void work(playUntil(stop.signal)).then(settle, fail), PAUSE_MS);
      return () => {
        clearTimeout(timer);
        stop.abort();
      };
    });
  }
}

function playUntil(signal: AbortSignal): Play {
  return async (recipe) => {
    signal.throwIfAborted();
    const run = new RemoteRun(recipe);
    const release = () => run.release();
    signal.addEventListener('abort', release);
    try {
      const outcome = await run.outcome();
      if (!outcome) throw new Error('The run was cancelled.');
      return outcome;
    } finally {
      signal.removeEventListener('abort', release);
      release();
    }
  };
}
