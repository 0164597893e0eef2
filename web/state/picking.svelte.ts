/** Choosing a number to vary by clicking it, in the text or in a grid. */
import type { Place, Position } from '#engine';

export interface Pick {
  /** The numbers that can be chosen, to mark. */
  readonly places: readonly Place[];
  /** `whole` asks for the number's list or column. */
  readonly take: (position: Position, whole: boolean) => void;
}

/** While there is one, a click on a number chooses it, and edits nothing. */
export const picking = $state<{ pick: Pick | null }>({ pick: null });
