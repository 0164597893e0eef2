/** What a pointer in a lesson's text does: it lights its thing under the mouse, and selects it when pressed. */
import type { Definition, EventKind } from '#engine';
import type { RunView } from '../../engine/run-view.js';
import type { Session } from '../../state/session.svelte.js';
import { findPanel, spotlight, turnTo } from './panels.js';
import type { Target } from '../../base/lesson/targets.js';

const TELLING_EVENTS: readonly EventKind[] = ['Cast', 'CastFailed', 'CastCancelled', 'EffectRefused', 'Cue'];

/** Gives the function that puts everything back. */
export function light(session: Session, { panel, unit, definition }: Target): () => void {
  if (panel) return spotlight(findPanel(panel));
  const { selection, draft } = session;
  const before = { lit: selection.lit, unit: selection.unit, revealed: selection.revealed };
  if (definition) selection.lit = definition.name;
  else if (unit) selection.unit = unit;
  if (definition?.place?.file === draft.shownFile) session.reveal(definition.place);
  return () => Object.assign(selection, before);
}

/** `mayShow` keeps the editor from turning to a file that the task is not in. */
export async function select(session: Session, target: Target, mayShow: (file: string) => boolean): Promise<void> {
  const { draft, run } = session;
  const shown = draft.shownFile;
  if (target.panel) turnTo(session, target.panel);
  if (target.panel || !run) return;
  if (target.seconds !== undefined) session.playhead.seek(run.tickAt(target.seconds));
  if (target.unit === undefined) showDefinition(session, target.definition);
  else await selectOnUnit(session, run, target.unit, target);
  if (!mayShow(draft.shownFile)) draft.shownFile = shown;
}

async function selectOnUnit(session: Session, run: RunView, unit: string, { definition, seconds }: Target) {
  const index = run.unitNamed(unit);
  if (index === undefined) return;
  if (!definition) {
    turnTo(session, 'arena');
    session.selectUnit(run, index);
    return;
  }
  const { kind, name, place } = definition;
  const event = seconds === undefined ? undefined : await eventAt(run, index, name, run.tickAt(seconds));
  if (event) session.selectEvent(run, event);
  else if (kind === 'attribute') session.selectValue(unit, name);
  else if (kind === 'effect') session.selectEffect(unit, name);
  else session.selectNamed(unit, name, place);
  turnTo(session, session.selection.subject?.kind === 'unit' ? 'watcher' : 'why');
}

function showDefinition(session: Session, definition: Definition | undefined): void {
  turnTo(session, definition && definition.kind !== 'scenario' ? 'editor' : 'arena');
  if (definition?.kind === 'scenario') session.rerun({ scenario: definition.name });
  else session.reveal(definition?.place);
  session.selection.lit = definition?.name ?? null;
}

async function eventAt(run: RunView, unit: number, subject: string, tick: number) {
  try {
    const { ids, ticks } = await run.remote.read('findEvents', { unit, kinds: TELLING_EVENTS });
    const events = await run.remote.read('events', [...ids.filter((_, index) => ticks[index] === tick)]);
    return events.find((event) => event.unit === unit && event.subject === subject);
  } catch {
    return undefined; // An edit has replaced the run.
  }
}
