/** Makes a search's answer the text's own, as one step of the history. */
import type { Knob } from '#engine';
import type { Overrides } from '../../../base/link/overrides.js';
import { linePlace } from '../../../base/project/line-place.js';
import { setNumber } from '../../../base/splice/edits.js';
import { withEdits } from '../../../base/splice/text-edits.js';
import { askProject } from '../../../engine/editor-client.js';
import { ownName } from '../../../engine/own-name.js';
import type { BatchRecipe } from '../../../engine/worker/batch-host.js';
import { editScenario } from '../../../state/play/scenario-text.js';
import type { Session } from '../../../state/session.svelte.js';

const WITHOUT_OVERRIDES = { options: { set: undefined } };

/** `knob` is the first that the overrides set, with its new value. False if that cannot be done safely. */
export async function writeAnswer(session: Session, { options }: BatchRecipe, knob: Knob, overrides: Overrides) {
  if (knob.kind === 'level') {
    session.rerun({ level: knob.value, set: undefined });
    return true;
  }
  if (!knob.place) return onUnit(session, knob);
  const from = session.draft.files;
  const edits = await askProject(from, 'editsFor', { ...options, overrides }).catch(() => null);
  if (!edits || !session.draft.dispatch({ ...WITHOUT_OVERRIDES, from, files: withEdits(from, edits) })) return false;
  session.reveal(linePlace(knob.place.file, knob.place.line));
  return true;
}

function onUnit(session: Session, { kind, name, owner, value }: Knob): boolean {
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
