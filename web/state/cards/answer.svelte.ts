import type { SourceFile } from '#engine';
import { describeFailure } from '../../engine/connection.js';
import { enterProject } from '../../engine/editor-client.js';
import { pauseInTyping } from '../../engine/pause.js';
import type { Session } from '../session.svelte.js';
import { words } from './words.js';

type Ask<Value> = (files: readonly SourceFile[]) => Promise<Value>;

/** Follows a question about the draft, for as long as its component lives. The last answer stays until the next. */
export class Answer<Value> {
  value = $state.raw<Value>();
  isPending = $state(true);
  readonly #session: Session;
  #error = $state.raw<unknown>();
  #asked: readonly SourceFile[] | undefined;

  /** `question` reads whatever the answer depends on, besides the files. */
  constructor(session: Session, question: () => Ask<Value> | undefined) {
    this.#session = session;
    $effect(() => {
      const ask = question();
      return ask && this.#follow(ask);
    });
  }

  /** Why the last question had no answer. */
  get failure(): string | undefined {
    if (this.#error === undefined) return undefined;
    return this.#session.runner.load?.info.ok === false ? words.broken : describeFailure(this.#error);
  }

  #follow(ask: Ask<Value>): () => void {
    const { draft } = this.#session;
    const { files } = draft;
    let isWanted = true;
    const fetch = async () => {
      this.#asked = files;
      enterProject(draft);
      try {
        const value = await ask(files);
        if (isWanted) [this.value, this.#error] = [value, undefined];
      } catch (error) {
        if (isWanted) this.#error = error;
      }
      if (isWanted) this.isPending = false;
    };
    this.isPending = true;
    const timer = setTimeout(() => void fetch(), (this.#asked ?? files) === files ? 0 : pauseInTyping(files));
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }
}
