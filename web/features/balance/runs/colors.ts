/** Measures' owners and subjects, in the colours that the other panels give them. */
import { colorOf, teamColor } from '../../../state/views/colors.js';
import type { Session } from '../../../state/session.svelte.js';

/** The first unit of an entry under `Units`, which has a number if the entry has a `Count`. */
export function unitOfEntry({ run }: Session, entry: string): number | undefined {
  return run?.unitNamed(entry) ?? run?.unitNamed(`${entry}1`);
}

export function entryColor(session: Session, entry: string): string {
  const { run } = session;
  return teamColor(run?.teams ?? [], run?.units[unitOfEntry(session, entry) ?? -1]?.team ?? '');
}

export function subjectOf(session: Session, name: string) {
  const definition = session.definition('ability', name) ?? session.definition('effect', name);
  return { name, look: definition?.look, color: colorOf(name, definition?.look) };
}
