/** Edits the scenario that is running. A training ground or a played fight has no text of its own, so it first becomes a file. */
import type { SourceFile } from '#engine';
import type { RunView } from '../../engine/run-view.js';
import { linePlace } from '../../base/project/line-place.js';
import type { Session } from '../session.svelte.js';
import { has, type Steps } from '../../base/splice/edits.js';
import { applySplice, type Splice } from '../../base/splice/splice.js';
import { t } from '../../base/text/index.js';
import { notices } from '../../ui/notices.svelte.js';
import type { Transaction } from '../document/draft.svelte.js';

const GROUND_STEM = 'Scenario';

export type ScenarioEdit = (text: string, scenario: Steps) => Splice | null;

/** The rest of the transaction. */
export type Along = Pick<Transaction, 'options' | 'gesture'>;

/** False if `edit` gives null. */
export function editScenario(session: Session, run: RunView, edit: ScenarioEdit, along: Along = {}): boolean {
  const { scenario } = run.summary;
  if (run.remote.recipe.played) session.played.keep();
  const path = ['Scenarios', scenario];
  const written = session.draft.files.find(({ text }) => /scenarios/i.test(text) && has(text, path));
  const { trainingGround } = run.data;
  const file =
    written ?? (trainingGround !== null && { name: session.draft.freeName(GROUND_STEM), text: trainingGround });
  if (!file) return false;
  const splice = edit(file.text, path);
  if (!splice) return false;
  writeSplice(session, file, splice, written ? along : { ...along, options: { ...along.options, scenario } });
  if (!written) notices.show(t.play.groundAdded(file.name));
  return true;
}

/** Lights the line on which what was inserted ends. */
export function writeSplice(session: Session, { name, text }: SourceFile, splice: Splice, along: Along): void {
  const before = session.draft.files;
  session.draft.dispatch({ ...along, write: { name, text: applySplice(text, splice) } });
  if (session.draft.files === before) return;
  session.reveal(linePlace(name, (text.slice(0, splice.from) + splice.insert.trimEnd()).split('\n').length));
}
