/** A grid that follows the draft. The engine reads in a worker, so edits take turns, each on the text as it then is. */
import { groupBy } from '../../../base/group-by.js';
import type { Revision } from '../../../base/project/change.js';
import { describeFailure, EngineLost } from '../../../engine/connection.js';
import type { Draft } from '../../../state/document/draft.svelte.js';
import { notices } from '../../../ui/notices.svelte.js';
import { BLANK, cellAt, type Content, type Entry, type Grid, type Spot } from '../grid.js';

const keyOf = ({ row, column }: Spot) => `${row} ${column}`;

function reasonOf(error: unknown): string {
  return error instanceof Error && !(error instanceof EngineLost) ? error.message : describeFailure(error);
}

export class LiveGrid {
  /** The last that could be read. */
  grid = $state.raw<Grid>();
  /** Why the newest text gives none; empty if it does. */
  failure = $state('');

  readonly #draft: Draft;
  readonly #read: (files: Revision) => Promise<Grid>;
  #turns = Promise.resolve();
  #isRefreshDue = false;
  /** What is on its way into the text, and is shown already. */
  #pending = $state.raw<readonly (readonly Entry[])[]>([]);
  readonly #shown = $derived(groupBy(this.#pending.flat(), keyOf));

  constructor(draft: Draft, read: (files: Revision) => Promise<Grid>) {
    this.#draft = draft;
    this.#read = read;
  }

  contentAt(spot: Spot): Content {
    return this.#shown.get(keyOf(spot))?.at(-1) ?? (this.grid && cellAt(this.grid, spot)) ?? BLANK;
  }

  refresh(): void {
    if (this.#isRefreshDue) return;
    this.#isRefreshDue = true;
    void this.inTurn(() => void (this.#isRefreshDue = false));
  }

  /** It is over once the grid shows the outcome, or a notice says why there is none. */
  inTurn(action: () => void | Promise<void>): Promise<void> {
    return (this.#turns = this.#turns
      .then(action)
      .catch((error: unknown) => notices.show(reasonOf(error)))
      .then(() => this.#catchUp()));
  }

  /** If the text moves on while `change` is worked out, it is worked out again. */
  edit(change: (grid: Grid) => Revision | Promise<Revision>): Promise<void> {
    return this.inTurn(async () => {
      for (let isDone = false; !isDone;) {
        await this.#catchUp();
        const { grid, failure } = this;
        if (!grid || failure) throw new Error(failure);
        isDone = this.#draft.dispatch({ from: grid.files, files: await change(grid) });
      }
    });
  }

  async write(entries: readonly Entry[]): Promise<void> {
    this.#pending = [...this.#pending, entries];
    await this.edit((grid) => grid.write(entries));
    this.#pending = this.#pending.filter((each) => each !== entries);
  }

  async #catchUp(): Promise<void> {
    const { files } = this.#draft;
    try {
      if (this.grid?.files !== files) this.grid = await this.#read(files);
      this.failure = '';
    } catch (error) {
      this.failure = reasonOf(error);
    }
  }
}
