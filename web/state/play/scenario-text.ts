/** Edits the scenario that is running. A training ground has no text of its own, so it first becomes a file. */
import type { SourceFile } from '#engine';
import type { RunView } from '../../engine/run-view.js';
import { linePlace } from '../../base/project/line-place.js';
import type { Session } from '../session.svelte.js';
import { has, type Steps } from '../../base/splice/edits.js';
import { applySplice, type Splice } from '../../base/splice/splice.js';
import { t } from '../../base/text/index.js';
import { notices } from '../../ui/notices.svelte.js';

const GROUND_STEM = 'Scenario';

export type ScenarioEdit = (text: string, scenario: Steps) => Splice | null;

/** False if `edit` gives null. */
export function editScenario(session: Session, run: RunView, edit: ScenarioEdit): boolean {
  const { scenario } = run.summary;
  const path = ['Scenarios', scenario];
  const written = session.draft.files.find(({ text }) => /scenarios/i.test(text) && has(text, path));
  const file = written ?? { name: session.draft.freeName(GROUND_STEM), text: run.data.trainingGround ?? '' };
  const splice = edit(file.text, path);
  if (!splice) return false;
  if (!written || splice.from < splice.to || splice.insert !== '') writeSplice(session, file, splice);
  if (!written) {
    session.rerun({ scenario });
    notices.show(t.play.groundAdded(file.name));
  }
  return true;
}

/** Lights the line on which what was inserted ends. */
export function writeSplice(session: Session, { name, text }: SourceFile, splice: Splice): void {
  session.draft.write(name, applySplice(text, splice));
  session.reveal(linePlace(name, (text.slice(0, splice.from) + splice.insert.trimEnd()).split('\n').length));
}
