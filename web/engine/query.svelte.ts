/** A question to a run that is asked again whenever something that it reads changes. */
import { describeFailure, EngineLost } from './connection.js';
import type { ReadArguments, ReadName, ReadResult } from './worker/reads.js';
import type { RunView } from './run-view.js';

type Question<Name extends ReadName> = readonly [RunView, ...ReadArguments<Name>];

export interface Answer<Name extends ReadName> {
  /** The run that answered, which for a moment after an edit is not the newest. */
  readonly run: RunView;
  readonly args: ReadArguments<Name>;
  readonly value: ReadResult<Name>;
}

/** One question is in flight at a time and only the newest waits, so scrubbing never builds up a queue. */
export class Query<Name extends ReadName> {
  /** The last answer stays until the next comes, so that nothing flickers. Null if there is no question or answer. */
  answer = $state.raw<Answer<Name> | null>(null);
  /** Why the newest question has no answer; empty if it has one, or may yet get one. */
  failure = $state('');
  readonly #name: Name;
  #newest: Question<Name> | null = null;
  #busy = false;

  constructor(name: Name, question: () => Question<Name> | null) {
    this.#name = name;
    $effect(() => {
      this.#newest = question();
      if (this.#newest) this.ask();
      else [this.answer, this.failure] = [null, ''];
    });
  }

  get value(): ReadResult<Name> | undefined {
    return this.answer?.value;
  }

  /** Also for trying again. */
  ask(): void {
    if (!this.#busy) void this.#work();
  }

  async #work(): Promise<void> {
    this.#busy = true;
    for (let asked = null; this.#newest && this.#newest !== asked;) {
      asked = this.#newest;
      this.#take(asked, await this.#answerTo(asked));
    }
    this.#busy = false;
  }

  #take(asked: Question<Name>, answer: Answer<Name> | string): void {
    if (!this.#newest) return;
    if (typeof answer !== 'string') [this.answer, this.failure] = [answer, ''];
    // A run that was let go of has a newer one behind it, whose question is on its way.
    else if (asked === this.#newest && !asked[0].remote.released) [this.answer, this.failure] = [null, answer];
  }

  /** Or why there is none. */
  async #answerTo(question: Question<Name>, mayRetry = true): Promise<Answer<Name> | string> {
    const [run, ...rest] = question;
    const args = rest as unknown as ReadArguments<Name>;
    try {
      return { run, args, value: await run.remote.read(this.#name, ...args) };
    } catch (error) {
      return error instanceof EngineLost && mayRetry ? this.#answerTo(question, false) : describeFailure(error);
    }
  }
}
