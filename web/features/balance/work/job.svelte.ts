/** A question, and as much of its answer as there is. */
import { EngineLost } from '../../../engine/connection.js';
import { t } from '../../../base/text/index.js';
import type { Pool } from './pool.js';
import type { Work } from './work.js';

/** Workers that are still busy this long after a stop are in a very long run, and are ended. */
const GRACE_MS = 500;

export class Job<Question, Result> {
  /** What was asked last. */
  question = $state.raw<Question | null>(null);
  /** The old one stays up until the new question has something to show. */
  answer = $state.raw<{ question: Question; result: Result } | null>(null);
  /** `interrupted` is a stop that the user did not ask for. */
  status = $state<'running' | 'done' | 'stopped' | 'interrupted' | 'failed'>('interrupted');
  progress = $state(0);
  seconds = $state(0);
  failure = $state('');
  readonly #pool: Pool;
  readonly #study: (question: Question, work: Work<Result>) => Promise<void>;
  #controller: AbortController | undefined;
  #finished: Promise<void> = Promise.resolve();

  constructor(pool: Pool, study: (question: Question, work: Work<Result>) => Promise<void>) {
    this.#pool = pool;
    this.#study = study;
  }

  /** It begins once `ready` has settled. */
  start(question: Question, ready: Promise<unknown>): void {
    const { signal } = (this.#controller = new AbortController());
    this.question = question;
    this.status = 'running';
    this.progress = 0;
    this.#finished = ready.then(() => this.#work(question, signal));
  }

  /** Settles when the workers are free. */
  async stop(status: 'stopped' | 'interrupted'): Promise<void> {
    if (this.status === 'running') this.status = status;
    this.#controller?.abort();
    const impatience = setTimeout(() => this.#pool.close(), GRACE_MS);
    await this.#finished;
    clearTimeout(impatience);
  }

  async #work(question: Question, signal: AbortSignal): Promise<void> {
    const start = performance.now();
    try {
      signal.throwIfAborted();
      await this.#study(question, {
        pool: this.#pool,
        signal,
        progress: (share) => signal.aborted || (this.progress = share),
        show: (result) => this.question === question && (this.answer = { question, result }),
      });
      this.seconds = (performance.now() - start) / 1000;
      if (!signal.aborted) this.status = 'done';
    } catch (error) {
      if (signal.aborted) return;
      this.#controller?.abort();
      this.status = 'failed';
      this.failure = error instanceof EngineLost ? t.status[error.reason] : error instanceof Error ? error.message : '';
    }
  }
}
