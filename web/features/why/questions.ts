/** Questions worth asking of a run, for someone who has asked none yet. */
import { POINT } from '#engine/lanes';
import type { RunView } from '../../engine/run-view.js';
import type { Session } from '../../state/session.svelte.js';
import { brief } from '../../base/text/format.js';
import { t } from '../../base/text/index.js';
import { eachMark, extentOf } from '../../engine/records.js';

export interface Question {
  readonly text: string;
  readonly ask: () => void;
}

export function questionsAbout(session: Session, run: RunView): Question[] {
  return [aboutRejection, aboutValue, aboutFailure, aboutDeath].flatMap((about) => about(session, run) ?? []);
}

/** Only the lanes whose data came with the run: a suggestion is not worth fetching for. */
function lanesAtHand({ data }: RunView) {
  return data.laneData.flatMap((records, index) => {
    const lane = data.lanes[index];
    return lane ? { lane, records } : [];
  });
}

/** A value at its most modified, else one at its last change. */
function aboutValue(session: Session, run: RunView): Question | undefined {
  const curves = lanesAtHand(run).filter(({ lane }) => lane.kind === 'attribute');
  const curve = curves.find(({ records }) => extentOf(records.points).modified) ?? curves[0];
  if (!curve) return undefined;
  const { points } = curve.records;
  const gapAt = (at: number) => Math.abs((points[at + POINT.current] ?? 0) - (points[at + POINT.base] ?? 0));
  let best = points.length - POINT.size;
  for (let at = 0; at < points.length; at += POINT.size) if (gapAt(at) > gapAt(best)) best = at;
  const [unit, attribute] = [run.unitName(curve.lane.unit), curve.lane.name];
  return {
    text: t.why.questions.value(unit, attribute, run.reading(attribute, points[best + POINT.current] ?? 0, brief)),
    ask() {
      session.playhead.seek(points[best + POINT.tick] ?? 0);
      session.selectValue(unit, attribute);
    },
  };
}

function aboutRejection(session: Session, run: RunView): Question | undefined {
  const { command, event } = run.data.network?.predictions.find(({ outcome }) => outcome === 'Rejected') ?? {};
  if (!command || typeof event !== 'number') return undefined;
  return { text: t.why.questions.rejected(command), ask: () => void session.selectEventById(run, event) };
}

function aboutFailure(session: Session, run: RunView): Question | undefined {
  let question: Question | undefined;
  for (const { lane, records } of lanesAtHand(run).filter(({ lane }) => lane.kind === 'ability')) {
    eachMark(records, 0, run.summary.lastTick, ({ kind, event }) => {
      if (kind !== 'failed') return;
      const text = t.why.questions.failed(run.unitName(lane.unit), lane.name);
      question ??= { text, ask: () => void session.selectEventById(run, event) };
    });
  }
  return question;
}

function aboutDeath(session: Session, run: RunView): Question | undefined {
  const death = run.data.deaths.find(({ unit }) => run.units[unit ?? -1]?.owner === null);
  return death && { text: t.why.questions.death(run.unitName(death.unit)), ask: () => session.selectEvent(run, death) };
}
