/** Which rows the timeline has: units that are open or closed, and kinds of lane that are shown or hidden. */
import { SvelteSet } from 'svelte/reactivity';
import type { LaneKind } from '#engine';
import type { RunView } from '../../engine/run-view.js';
import type { Session } from '../../state/session.svelte.js';
import { Folds } from '../../ui/folds.svelte.js';
import { layOut, type Row } from './rows.js';
import { Scale, type Scene } from './scene.js';
import { theme } from '../../ui/theme.svelte.js';

/** A run with more lanes than this opens as one summary row for each unit. */
const MOST_LANES_OPEN = 36;

export class Lanes {
  readonly folds = new Folds();
  readonly hidden = new SvelteSet<LaneKind>();
  readonly #session: Session;

  readonly rows: readonly Row[] = $derived.by(() => {
    const { run } = this.#session;
    if (!run) return [];
    const openByDefault = run.data.lanes.length <= MOST_LANES_OPEN;
    const client = run.unitName(run.data.network?.client ?? null);
    const shows = (kind: LaneKind) => !this.hidden.has(kind);
    return layOut(run, (unit) => this.folds.isOpen(unit, openByDefault || unit === client), shows);
  });

  constructor(session: Session) {
    this.#session = session;
  }

  openAll(open: boolean): void {
    for (const { name } of this.#session.run?.units ?? []) this.folds.set(name, open);
  }

  toggleKind(kind: LaneKind): void {
    if (!this.hidden.delete(kind)) this.hidden.add(kind);
  }

  scene(run: RunView, width: number): Scene {
    const { viewport, selection, pin } = this.#session;
    const layer = (of: RunView) => ({ run: of, scale: new Scale(viewport, of.summary.tickRate, width) });
    const ghost = pin.run && layer(pin.run);
    return { ...layer(run), ghost, ink: theme.ink, lit: selection.lit, selectedEvent: selection.eventId };
  }
}
