/** Writes what was played into the scenario's text. It loads on first use, with the YAML parser. */
import type { RunView } from '../../engine/run-view.js';
import type { Session } from '../session.svelte.js';
import { appendItem, setPoint, type Steps } from '../../base/splice/edits.js';
import type { Value } from '../../base/splice/flow.js';
import { t } from '../../base/text/index.js';
import type { Point } from '../../ui/gestures.js';
import { notices } from '../../ui/notices.svelte.js';
import { editScenario, type ScenarioEdit } from './scenario-text.js';

export function append(session: Session, run: RunView, list: 'Script' | 'Expect', item: Value): void {
  record(session, run, t.play.cannotSplice, (text, scenario) => appendItem(text, [...scenario, list], item));
}

export function place(session: Session, run: RunView, unit: string, { x, y }: Point): void {
  const edit = (text: string, scenario: Steps) => setPoint(text, [...scenario, 'Units', unit, 'Position'], x, y);
  record(session, run, t.play.shared(unit), edit);
}

function record(session: Session, run: RunView, refusal: string, edit: ScenarioEdit): void {
  if (session.runner.stale) notices.show(t.play.needsRun);
  else if (!editScenario(session, run, edit)) notices.show(refusal);
}
