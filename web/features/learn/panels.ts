/** Finds the sandbox's panels on the page, for a lesson or the tour to point at. */
import type { Session } from '../../state/session.svelte.js';
import { t } from '../../base/text/index.js';
import './spotlight.css';
import type { Panel } from '../../base/lesson/targets.js';

const PHONE_PAGES: Record<Panel, Session['page']> = {
  editor: 'edit',
  arena: 'watch',
  timeline: 'watch',
  watcher: 'state',
  log: 'log',
  why: 'why',
};

export function findPanel(panel: Panel): HTMLElement | null {
  const label = panel === 'why' ? t.why.label : t[panel].title;
  return document.querySelector(`.panel[aria-label="${CSS.escape(label)}"]`);
}

/** On a phone the panels are tabs. */
export function turnTo(session: Session, panel: Panel): void {
  session.page = PHONE_PAGES[panel];
}

/** Frames it, until the function that this gives is called. */
export function spotlight(element: HTMLElement | null): () => void {
  element?.toggleAttribute('data-spotlit', true);
  return () => element?.toggleAttribute('data-spotlit', false);
}
