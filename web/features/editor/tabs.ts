/** Which files have a tab: all of them, or in a large project, the last few that were shown. The sidebar lists the rest. */
import type { Draft } from '../../state/document/draft.svelte.js';

const MOST_TABS = 16;
const RECENT_TABS = 6;

const recent = new WeakMap<Draft, readonly string[]>();

export function tabsFor(draft: Draft): readonly string[] {
  const names = draft.files.map(({ name }) => name);
  if (names.length <= MOST_TABS) return names;
  const shown = new Set([...(recent.get(draft) ?? []), draft.shownFile]);
  const kept = [...shown].filter((name) => names.includes(name)).slice(-RECENT_TABS);
  recent.set(draft, kept);
  return kept;
}
