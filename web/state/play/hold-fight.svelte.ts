/** A fight that is not kept outlasts a reload of its tab, and a visit to another project. */
import type { Draft } from '../document/draft.svelte.js';
import type { Session } from '../session.svelte.js';
import type { StoppedFight } from './played.svelte.js';

const KEY = 'gaslab.played';

interface Held {
  readonly format: 1;
  /** The source of its project, as JSON. */
  readonly source: string;
  readonly fight: StoppedFight;
}

export function holdFight(session: Session): void {
  let opened: Draft | undefined;

  $effect(() => {
    const { draft, played } = session;
    const [source, fight, isNew] = [JSON.stringify(draft.source), played.fight, draft !== opened];
    opened = draft;
    if (!draft.source) return;
    try {
      const held = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Held | null;
      if (fight) sessionStorage.setItem(KEY, JSON.stringify({ format: 1, source, fight } satisfies Held));
      else if (held?.source === source && isNew) played.fight = held.fight;
      else if (held?.source === source) sessionStorage.removeItem(KEY);
    } catch {
      // The browser forbids it, or is full. The fight then lasts as long as the page.
    }
  });
}
