/** The selection as `&select=` names it: `dummy`, `dummy.HP`, `dummy.Burning`, `mage.ability:Poison` or `event:12`. */
import type { Lane, LaneKind } from '#engine';
import type { Link } from '../../base/link/link.js';
import type { RunView } from '../../engine/run-view.js';
import type { Selection } from '../selection.svelte.js';
import type { Session } from '../session.svelte.js';

/** A bare name is the first of these that the unit has. */
const KINDS: readonly LaneKind[] = ['attribute', 'effect', 'ability', 'tag', 'cue'];

export function nameOfSelection({ subject, lit }: Selection, run: RunView): string | undefined {
  if (!subject) return undefined;
  if (subject.kind === 'event') return `event:${subject.event.id}`;
  if (subject.kind === 'value') return `${subject.unit}.${subject.attribute}`;
  if (subject.kind === 'effect') return `${subject.unit}.effect:${subject.effect}`;
  const lane = lit === null ? undefined : findLane(run, subject.unit, KINDS.slice(2), lit);
  return lane ? `${subject.unit}.${lane.kind}:${lane.name}` : subject.unit;
}

/** A name that the run does not have selects nothing. The page stays on the tab that it was on. */
export async function selectByName(session: Session, run: RunView, { select = '', time }: Link): Promise<void> {
  const { page, playhead } = session;
  const [, id] = /^event:(\d{1,9})$/.exec(select) ?? [];
  if (id === undefined) selectOnUnit(session, run, select);
  else await session.selectEventById(run, Number(id), time === undefined ? undefined : playhead.tick);
  session.page = page;
}

function selectOnUnit(session: Session, run: RunView, select: string): void {
  // A unit's name may hold dots too.
  const [unit] = run.units
    .map(({ name }) => name)
    .filter((name) => `${select}.`.startsWith(`${name}.`))
    .sort((a, b) => b.length - a.length);
  if (unit === undefined) return;

  const rest = select.slice(unit.length + 1);
  const kind = KINDS.find((kind) => rest.startsWith(`${kind}:`));
  const name = kind ? rest.slice(kind.length + 1) : rest;
  const lane = findLane(run, unit, kind ? [kind] : KINDS, name);
  // An attribute that never moves has no lane.
  if (!kind && session.definition('attribute', name)) session.selectValue(unit, name);
  else if (lane) session.selectLane(run, lane);
  else session.selectUnit(run, run.unitNamed(unit) ?? 0);
}

function findLane(run: RunView, unitName: string, kinds: readonly LaneKind[], name: string): Lane | undefined {
  const unit = run.unitNamed(unitName) ?? -1;
  return kinds.flatMap((kind) => run.data.lanes[run.laneWithKey(run.laneKey({ unit, kind, name })) ?? -1] ?? [])[0];
}
