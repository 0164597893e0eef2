/** Marks a draft while it runs. The mark outlives a tab that had to be killed, but not one that could say goodbye. */
import type { Draft } from '../document/draft.svelte.js';
import { recall, remember } from '../../base/storage/settings.js';
import type { Runner } from './runner.svelte.js';

const keyOf = (draft: Draft) => `running.${draft.saver.id}`;

export function neverFinished(draft: Draft): boolean {
  return recall(keyOf(draft)) !== null;
}

export function markWhileRunning(runner: Runner, draft: () => Draft): void {
  $effect(() => {
    if (!runner.busy) return;
    const key = keyOf(draft());
    const unmark = () => remember(key, null);
    remember(key, '1');
    addEventListener('pagehide', unmark);
    return () => {
      removeEventListener('pagehide', unmark);
      // Drawing the run is part of what must finish.
      setTimeout(() => {
        if (!runner.busy || keyOf(draft()) !== key) unmark();
      });
    };
  });
}
