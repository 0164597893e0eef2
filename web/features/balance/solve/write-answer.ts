/** Makes a knob's value the text's own. */
import type { Knob, Place } from '#engine';
import { ownName } from '../../../engine/own-name.js';
import { offsetsIn } from '../../../base/splice/text-edits.js';
import { editScenario, writeSplice } from '../../../state/play/scenario-text.js';
import type { Session } from '../../../state/session.svelte.js';
import { setNumber } from '../../../base/splice/edits.js';
import { spell } from '../knobs/ranges.js';

const WITHOUT_OVERRIDES = { options: { set: undefined } };

/** False if that cannot be done safely. */
export function writeKnob(session: Session, knob: Knob, value: number): boolean {
  if (knob.kind === 'level') {
    session.rerun({ level: value, set: undefined });
    return true;
  }
  return knob.place ? inPlace(session, knob.place, spell(value, knob.isPercentage)) : onUnit(session, knob, value);
}

function inPlace(session: Session, { file: name, line, column, endLine, endColumn }: Place, insert: string): boolean {
  const text = session.draft.textOf(name);
  if (text === undefined) return false;
  const offsetOf = offsetsIn(text);
  writeSplice(
    session,
    { name, text },
    { from: offsetOf(line, column), to: offsetOf(endLine, endColumn), insert },
    WITHOUT_OVERRIDES,
  );
  return true;
}

function onUnit(session: Session, { kind, name, owner }: Knob, value: number): boolean {
  const { run } = session;
  const field = kind === 'unitLevel' ? ['Level'] : ['Attributes', ownName({ name, owner })];
  return (
    run !== null &&
    editScenario(
      session,
      run,
      (text, at) => setNumber(text, [...at, 'Units', owner, ...field], value),
      WITHOUT_OVERRIDES,
    )
  );
}
