/** An edit changes few of a large project's definitions, and copying them all between threads costs more than its run. */
import type { Definition } from '#engine';

/** A list of definitions, under a number that both threads know it by. */
export interface Edition {
  readonly number: number;
  readonly definitions: readonly Definition[];
}

export interface Patch {
  readonly number: number;
  readonly count: number;
  readonly changed: ReadonlyMap<number, Definition>;
}

export const NO_EDITION: Edition = { number: 0, definitions: [] };

export class PatchMaker {
  #last = NO_EDITION;

  /** The patch holds every definition unless `known` is the last edition, so answers may cross or be lost. */
  make(definitions: readonly Definition[], known: number): Patch {
    const before = known === this.#last.number ? this.#last.definitions : [];
    this.#last = { number: this.#last.number + 1, definitions };
    // A workspace hands back the same object for a definition that has not changed.
    const changed = new Map([...definitions.entries()].filter(([at, definition]) => definition !== before[at]));
    return { number: this.#last.number, count: definitions.length, changed };
  }
}

/** `known` is the edition whose number the patch was asked for with. */
export function applyPatch(known: Edition, { number, count, changed }: Patch): Edition {
  const definitions = known.definitions.slice(0, count);
  for (const [at, definition] of changed) definitions[at] = definition;
  return { number, definitions };
}
