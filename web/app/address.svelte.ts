/** Keeps the address and the session in step: a new fragment opens, and a reload comes back to the same draft. */
import { untrack } from 'svelte';
import { formatLink, parseLink } from '../base/link/link.js';
import { unstored, type Draft } from '../state/document/draft.svelte.js';
import type { Session } from '../state/session.svelte.js';
import { openDraft } from './open.js';

/** No address leads to an edit that could not be stored, so each entry of the tab's history also has its draft's key. */
function heldDraft(): Draft | undefined {
  return [...unstored].find(({ key }) => key === history.state);
}

export function followAddress(session: Session): void {
  let lastVisit = 0;
  let shown: Draft | undefined;

  async function visit(): Promise<void> {
    const link = parseLink(location.hash);
    const thisVisit = ++lastVisit;
    const draft = heldDraft() ?? (await openDraft(link.source));
    if (thisVisit === lastVisit && draft !== session.draft) session.open((shown = draft), link);
  }

  $effect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    untrack(() => void visit());
    addEventListener('hashchange', () => void visit(), { signal });
    // Two entries may have the same address.
    addEventListener('popstate', () => heldDraft() && void visit(), { signal });
    return () => listening.abort();
  });

  let written = '';
  $effect(() => {
    const { draft, options, game } = session;
    if (draft.files.length === 0) return;
    const fragment = formatLink({
      source: draft.source,
      options,
      attach: game && 'port' in game ? game.port : undefined,
    });
    const arrived = formatLink(parseLink(location.hash)) === fragment;
    // A project opened from within the page gets an entry of its own, so that Back returns to the one before.
    if (draft !== shown) history.pushState(draft.key, '', fragment);
    else if (!arrived && fragment !== written) history.replaceState(draft.key, '', fragment);
    else if (history.state !== draft.key && (arrived || history.state === null)) history.replaceState(draft.key, '');
    shown = draft;
    written = fragment;
  });
}
