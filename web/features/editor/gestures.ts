/** Says which of the editor's transactions make one step of the draft's history. */
import { Annotation, Transaction, type ChangeSet } from '@codemirror/state';

/** Keystrokes further apart than this are steps of their own. */
const PAUSE_MS = 500;

/** Marks the transactions of one drag. */
export const gesture = Annotation.define<object>();

/** Typing goes on as one gesture until it pauses, or moves elsewhere. */
export class Gestures {
  #burst: { token: object; time: number; changes: ChangeSet } | undefined;

  of(transaction: Transaction): object {
    const { changes } = transaction;
    const time = transaction.annotation(Transaction.time) ?? 0;
    const isTyping = ['input.type', 'delete'].some((event) => transaction.isUserEvent(event));
    const burst = this.#burst;
    const goesOn =
      transaction.annotation(Transaction.userEvent) === 'input.type.compose' ||
      (isTyping && burst && time - burst.time < PAUSE_MS && touches(burst.changes, changes));
    const token = transaction.annotation(gesture) ?? (goesOn && burst ? burst.token : {});
    this.#burst = isTyping ? { token, time, changes } : undefined;
    return token;
  }

  end(): void {
    this.#burst = undefined;
  }
}

function touches(first: ChangeSet, second: ChangeSet): boolean {
  let isTouched = false;
  first.iterChangedRanges((_, __, from, to) => (isTouched ||= second.touchesRange(from, to) !== false));
  return isTouched;
}
