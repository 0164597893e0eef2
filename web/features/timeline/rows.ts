/** The timeline's rows, from top to bottom: each unit, and under an open one its lanes. */
import type { Lane, LaneKind } from '#engine';
import type { RunView } from '../../engine/run-view.js';
import type { Band } from './scene.js';

export interface UnitRow extends Band {
  readonly key: string;
  readonly unit: number;
  readonly open: boolean;
  readonly lane?: undefined;
}

export interface LaneRow extends Band {
  readonly key: string;
  readonly unit: number;
  readonly lane: Lane;
  readonly index: number;
}

export type Row = UnitRow | LaneRow;

const UNIT_HEIGHT = { open: 24, closed: 33 };
const CURVE_HEIGHT = 36;
const FIRST_STRIP = 18;
const LATER_STRIP = 14;
/** Many instances at once share this much, rather than pushing everything else out of view. */
const MOST_FOR_LATER_STRIPS = 84;
const PADDING = 3;

function laterStrip(lane: Lane): number {
  return Math.min(LATER_STRIP, MOST_FOR_LATER_STRIPS / Math.max(1, lane.rows - 1));
}

function heightOf(lane: Lane): number {
  if (lane.kind === 'attribute') return CURVE_HEIGHT;
  return Math.round(2 * PADDING + FIRST_STRIP + Math.max(0, lane.rows - 1) * laterStrip(lane));
}

/** Where one of a lane's own rows lies. */
export function stripOf({ top, lane }: LaneRow, row: number): Band {
  if (row <= 0) return { top: top + PADDING + 1, height: FIRST_STRIP - 2 };
  const pitch = laterStrip(lane);
  return { top: top + PADDING + FIRST_STRIP + (row - 1) * pitch, height: Math.max(1, pitch - 1) };
}

/** They are what a run with a network is about. The engine lists them last. */
function predictionsFirst(run: RunView, lanes: readonly number[]): readonly number[] {
  const last = lanes.at(-1) ?? -1;
  return run.data.lanes[last]?.kind === 'prediction' ? [last, ...lanes.slice(0, -1)] : lanes;
}

/** A unit to which nothing happens has no row. */
export function layOut(run: RunView, isOpen: (unit: string) => boolean, shows: (kind: LaneKind) => boolean): Row[] {
  const rows: Row[] = [];
  run.lanesOfUnit.forEach((lanes, unit) => {
    if (lanes.length === 0) return;
    const open = isOpen(run.unitName(unit));
    rows.push({ key: String(unit), unit, open, top: bottomOf(rows), height: UNIT_HEIGHT[open ? 'open' : 'closed'] });
    for (const index of open ? predictionsFirst(run, lanes) : []) {
      const lane = run.data.lanes[index];
      if (!lane || !shows(lane.kind)) continue;
      rows.push({
        key: `${unit} ${lane.kind} ${lane.name}`,
        unit,
        lane,
        index,
        top: bottomOf(rows),
        height: heightOf(lane),
      });
    }
  });
  return rows;
}

export function bottomOf(rows: readonly Row[]): number {
  const last = rows.at(-1);
  return last ? last.top + last.height : 0;
}

export function rowsWithin(rows: readonly Row[], top: number, bottom: number): Row[] {
  return rows.filter((row) => row.top + row.height > top && row.top <= bottom);
}
