/** Every name of the project, kept up to date for as long as something shows it. */
import { createSubscriber } from 'svelte/reactivity';
import type { NameKind, OutlineEntry } from '#engine';
import type { Session } from '../session.svelte.js';
import { ask, enterProject } from '../../engine/editor-client.js';
import { pauseInTyping } from '../../engine/pause.js';

class Outline {
  readonly #session: Session;
  readonly #subscribe = createSubscriber(() =>
    $effect.root(() => {
      $effect(() => this.#follow());
    }),
  );
  #known = $state.raw<{ draft: Session['draft']; entries: readonly OutlineEntry[] }>();
  #asked = false;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Whether the first answer about this project has come. */
  get ready(): boolean {
    this.#subscribe();
    return this.#known?.draft === this.#session.draft;
  }

  get entries(): readonly OutlineEntry[] {
    return this.ready ? (this.#known?.entries ?? []) : [];
  }

  ofKind(kind: NameKind): readonly OutlineEntry[] {
    return this.entries.filter((entry) => entry.kind === kind);
  }

  find(kind: NameKind, name: string): OutlineEntry | undefined {
    return this.entries.find((entry) => entry.kind === kind && entry.name === name);
  }

  /** For an edit, which needs the places of the text just as it is. */
  async refresh(): Promise<readonly OutlineEntry[]> {
    const { draft } = this.#session;
    enterProject(draft);
    const entries = await ask(draft.files, 'outline');
    if (entries) this.#known = { draft, entries };
    return entries ?? [];
  }

  #follow(): () => void {
    const { files } = this.#session.draft;
    const timer = setTimeout(() => files.length > 0 && void this.refresh(), this.#asked ? pauseInTyping(files) : 0);
    this.#asked = true;
    return () => clearTimeout(timer);
  }
}

const outlines = new WeakMap<Session, Outline>();

export function outlineOf(session: Session): Outline {
  const outline = outlines.get(session) ?? new Outline(session);
  outlines.set(session, outline);
  return outline;
}
