/** Whether the editor's panel shows a kit's numbers by level in place of a file, and whose. */
import type { Draft } from './document/draft.svelte.js';

class LevelsView {
  preset = $state('');
  /** Another project opens on its files. */
  #draftKey = $state('');

  isOpenFor(draft: Draft): boolean {
    return this.#draftKey === draft.key;
  }

  open(draft: Draft, preset = this.preset): void {
    this.#draftKey = draft.key;
    this.preset = preset;
  }

  close(): void {
    this.#draftKey = '';
  }
}

export const levelsView = new LevelsView();
