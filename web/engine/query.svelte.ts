/** A question to a run that is asked again whenever something that it reads changes. */
import { EngineLost } from './connection.js';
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
  readonly #name: Name;
  #newest: Question<Name> | null = null;
  #busy = false;

  constructor(name: Name, question: () => Question<Name> | null) {
    this.#name = name;
    $effect(() => {
      this.#newest = question();
      if (!this.#newest) this.answer = null;
      else if (!this.#busy) void this.#work();
    });
  }

  get value(): ReadResult<Name> | undefined {
    return this.answer?.value;
  }

  async #work(): Promise<void> {
    this.#busy = true;
    for (let asked = null; this.#newest && this.#newest !== asked;) {
      asked = this.#newest;
      const answer = await this.#ask(asked);
      if (answer || asked === this.#newest) this.answer = this.#stillWanted(answer);
    }
    this.#busy = false;
  }

  #stillWanted(answer: Answer<Name> | null): Answer<Name> | null {
    return this.#newest ? answer : null;
  }

  async #ask(question: Question<Name>, mayRetry = true): Promise<Answer<Name> | null> {
    const [run, ...rest] = question;
    const args = rest as unknown as ReadArguments<Name>;
    try {
      return { run, args, value: await run.remote.read(this.#name, ...args) };
    } catch (error) {
      // Any other failure is a question that this run has no answer to, such as one about an attribute that has gone.
      return error instanceof EngineLost && mayRetry ? this.#ask(question, false) : null;
    }
  }
}
