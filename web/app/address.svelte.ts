/** Keeps the address and the session in step: a new fragment opens, and a reload comes back to the same draft. */
import type { Draft } from '../state/document/draft.svelte.js';
import { formatLink, parseLink } from '../base/link/link.js';
import { openDraft } from './open.js';
import type { Session } from '../state/session.svelte.js';

export function followAddress(session: Session): void {
  let lastVisit = 0;
  let shown: Draft | undefined;

  async function visit(): Promise<void> {
    const link = parseLink(location.hash);
    const thisVisit = ++lastVisit;
    const draft = await openDraft(link.source);
    if (thisVisit === lastVisit) session.open((shown = draft), link);
  }

  $effect(() => {
    const onChange = () => void visit();
    onChange();
    addEventListener('hashchange', onChange);
    return () => removeEventListener('hashchange', onChange);
  });

  let written = '';
  $effect(() => {
    const { draft, options } = session;
    if (draft.files.length === 0) return;
    const fragment = formatLink({ source: draft.source, options });
    const arrived = draft === shown && formatLink(parseLink(location.hash)) === fragment;
    // A project opened from within the page gets an entry of its own, so that Back returns to the one before.
    if (draft !== shown) history.pushState(null, '', fragment);
    else if (!arrived && fragment !== written) history.replaceState(null, '', fragment);
    shown = draft;
    written = fragment;
  });
}
