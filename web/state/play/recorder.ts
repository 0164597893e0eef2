/** Writes what was played into the scenario's text. It loads on first use, with the YAML parser. */
import type { RunView } from '../../engine/run-view.js';
import { AS_WRITTEN, type Session } from '../session.svelte.js';
import { appendItem, setPoint, type Steps } from '../../base/splice/edits.js';
import type { Value } from '../../base/splice/flow.js';
import { t } from '../../base/text/index.js';
import type { Point } from '../../ui/gestures.js';
import { notices } from '../../ui/notices.svelte.js';
import { editScenario, type ScenarioEdit } from './scenario-text.js';
import { RemoteRun } from '../../engine/client.js';
import { asKept } from '../../engine/protocol.js';
import { decimal } from '../../base/text/format.js';
import { variableFor } from '../../base/text/variables.js';
import { unreadable } from '../document/unreadable.js';

export function append(session: Session, run: RunView, list: 'Script' | 'Expect', item: Value): void {
  record(session, run, t.play.cannotSplice, (text, scenario) => appendItem(text, [...scenario, list], item));
}

export interface Reading {
  readonly unit: string;
  readonly attribute: string;
  readonly value: number;
  readonly tick: number;
}

/** A check is run as its scenario is written, so a value that only the toolbar's choices give is refused. */
export async function expectValue(session: Session, reading: Reading, At: number | string): Promise<void> {
  const run = session.currentRun;
  if (!run) {
    notices.show(session.runner.stale ? t.play.needsRun : t.editor.movedOn);
    return;
  }
  const { unit, attribute, value } = reading;
  const asWritten = session.isVaried ? await valueAsWritten(run, reading) : value;
  if (run !== session.currentRun) {
    notices.show(t.editor.movedOn);
    return;
  }
  if (asWritten === value) {
    append(session, run, 'Expect', { At, That: `${variableFor(unit)}.${attribute} == ${decimal(value)}` });
    return;
  }
  const action = { label: t.play.runAsWritten, run: () => session.rerun(AS_WRITTEN) };
  notices.show(t.play.notAsWritten(asWritten === undefined ? '–' : decimal(asWritten)), action);
}

async function valueAsWritten({ remote, summary }: RunView, { unit, attribute, tick }: Reading) {
  const plain = new RemoteRun({ files: asKept(remote.recipe).files, options: { scenario: summary.scenario } });
  try {
    const index = (await plain.outcome())?.run?.summary.units.findIndex(({ name }) => name === unit) ?? -1;
    return (await plain.read('explainValue', index, attribute, tick)).current;
  } catch {
    return undefined;
  } finally {
    plain.release();
  }
}

export function place(session: Session, run: RunView, unit: string, { x, y }: Point, gesture: object): void {
  const edit = (text: string, scenario: Steps) => setPoint(text, [...scenario, 'Units', unit, 'Position'], x, y);
  record(session, run, t.play.shared(unit), edit, gesture);
}

function record(session: Session, run: RunView, refusal: string, edit: ScenarioEdit, gesture?: object): void {
  if (session.runner.stale) notices.show(t.play.needsRun);
  else if (!editScenario(session, run, edit, { gesture })) {
    const file = session.definition('scenario', run.summary.scenario)?.place?.file;
    notices.show(unreadable(session.draft, file) ?? refusal);
  }
}
