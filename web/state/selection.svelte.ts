/** The one thing that every panel points at. Units are held by name, so that it survives an edit. */
import type { Place, Shape, TraceEvent } from '#engine';
import type { RunView } from '../engine/run-view.js';

/** What the Why? panel explains. */
export type Subject =
  | { readonly kind: 'unit'; readonly unit: string }
  | { readonly kind: 'value'; readonly unit: string; readonly attribute: string }
  | { readonly kind: 'effect'; readonly unit: string; readonly effect: string }
  | { readonly kind: 'event'; readonly unit: string; readonly event: TraceEvent; readonly run: RunView };

const LONGEST_HISTORY = 50;

export class Selection {
  subject = $state.raw<Subject | null>(null);
  /** The unit whose hotbar is up. */
  unit = $state<string | null>(null);
  /** The name of the ability, effect, tag, attribute or cue that is lit in every panel. */
  lit = $state<string | null>(null);
  /** The lines that are lit in the editor; with `focus`, the cursor goes there too. */
  revealed = $state.raw<{ readonly place: Place; readonly focus: boolean } | null>(null);
  /** What the catcher that is selected in the timeline editor searches, for the arena to outline. */
  guide = $state.raw<Shape | null>(null);
  history = $state.raw<readonly Subject[]>([]);

  readonly eventId = $derived(this.subject?.kind === 'event' ? this.subject.event.id : null);

  choose(subject: Subject): void {
    if (this.subject) this.history = [...this.history.slice(1 - LONGEST_HISTORY), this.subject];
    this.#point(subject);
  }

  back(): void {
    const subject = this.history.at(-1);
    this.history = this.history.slice(0, -1);
    if (subject) this.#point(subject);
  }

  clear(): void {
    this.subject = this.unit = this.lit = this.revealed = null;
    this.history = [];
  }

  isValue(unit: string, attribute: string): boolean {
    return this.subject?.kind === 'value' && this.subject.unit === unit && this.subject.attribute === attribute;
  }

  /** Moves a selected event over to a newer run, or drops it if that has nothing like it. */
  async carryOver(run: RunView): Promise<void> {
    const old = this.subject;
    if (old?.kind !== 'event' || old.run === run) return;
    const event = await run.remote.read('twinOf', old.event, run.unitNamed(old.unit)).catch(() => undefined);
    if (this.subject === old && event !== undefined) this.subject = event && { ...old, event, run };
  }

  #point(subject: Subject): void {
    this.subject = subject;
    this.unit = subject.unit || null;
    this.lit = nameOf(subject) || null;
  }
}

function nameOf(subject: Subject): string {
  if (subject.kind === 'event') return subject.event.subject;
  if (subject.kind === 'value') return subject.attribute;
  return subject.kind === 'effect' ? subject.effect : '';
}
