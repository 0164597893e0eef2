/** Paints the timeline's rows. */
import { Skull } from 'lucide';
import type { Lane } from '#engine';
import type { RunView } from '../../engine/run-view.js';
import { colorOf } from '../../state/views/colors.js';
import { circle, drawIcon, wash, type Context } from '../../base/look/paint.js';
import { styleOf, unitStyle } from '../../state/views/style.js';
import type { Ink } from '../../base/look/theme.js';
import { lastPart } from '../../base/text/format.js';
import type { Pen } from './glyphs.js';
import { footprints, paintBars, paintGhostBars, paintMarks, type Placer } from './paint-bars.js';
import { labelSteps, paintCurve } from './paint-curve.js';
import { gridTimes } from './paint-ruler.js';
import { hasCooldown } from '../../engine/records.js';
import { stripOf, type LaneRow, type Row, type UnitRow } from './rows.js';
import type { Band, Layer, Scene } from './scene.js';

const UNLIT_OPACITY = 0.3;
const GHOST_OPACITY = 0.35;
/** The foot of a closed unit's row. */
const CAST_STRIP = 15;

/** A lane as some row shows it. */
export interface Track {
  readonly lane: Lane;
  readonly index: number;
  readonly place: Placer;
  readonly badge?: Pen['badge'];
}

/** A closed unit shows its casts under its health, and the lane that is lit, whatever its kind. */
export function tracksOf({ run, lit }: Scene, row: Row): Track[] {
  if (row.lane) return [{ lane: row.lane, index: row.index, place: (record) => stripOf(row, record.row) }];
  const anything: Placer = ({ kind }) => (kind === 'beat' ? null : { top: row.top + 3, height: 12 });
  return (row.open ? [] : (run.lanesOfUnit[row.unit] ?? [])).flatMap((index) => {
    const lane = run.data.lanes[index];
    if (lane?.kind === 'ability') return lane.passive ? [] : castsOf(run, row, lane, index);
    return lane?.name === lit && lane.kind !== 'attribute' ? { lane, index, place: anything } : [];
  });
}

/** An ability with a cooldown is an event in a fight. One without is filler, and is drawn thin. */
function castsOf(run: RunView, row: UnitRow, lane: Lane, index: number): Track {
  const data = run.laneData(index);
  const notable = data !== undefined && hasCooldown(data);
  const height = notable ? CAST_STRIP - 2 : 5;
  const band = { top: row.top + row.height - 1 - (CAST_STRIP + height) / 2, height };
  const badge = notable ? { icon: styleOf('ability', lane).icon, name: lastPart(lane.name) } : undefined;
  return { lane, index, badge, place: ({ kind }) => (kind === 'cast' || kind === 'failed' ? band : null) };
}

export function healthBand({ top, height }: UnitRow): Band {
  return { top: top - 1, height: height - CAST_STRIP + 1 };
}

export function healthOf(run: RunView, unit: number): Pick<Track, 'lane' | 'index'> | undefined {
  const index = run.laneWithKey(run.laneKey({ unit, kind: 'attribute', name: run.data.health })) ?? -1;
  const lane = run.data.lanes[index];
  return lane && { lane, index };
}

export function ghostData({ run, ghost }: Scene, lane: Pick<Lane, 'unit' | 'kind' | 'name'>) {
  const index = ghost?.run.laneWithKey(run.laneKey(lane));
  return index === undefined ? undefined : ghost?.run.laneData(index);
}

/** `rows` are in the coordinates of the whole list, of which `band` is in view. */
export function paintRows(context: Context, scene: Scene, rows: readonly Row[], band: Band): void {
  const { ink, scale, run } = scene;
  context.textBaseline = 'middle';
  context.fillStyle = ink.grid;
  for (const seconds of gridTimes(scene)) {
    context.fillRect(Math.round(scale.x(seconds * run.summary.tickRate)), band.top, 1, band.height);
  }
  for (const row of rows) {
    if (row.lane) paintLane(context, scene, row);
    else paintUnit(context, scene, row);
  }
}

function paintLane(context: Context, scene: Scene, row: LaneRow): void {
  const { lane } = row;
  context.beginPath();
  context.rect(0, row.top, scene.scale.width, row.height);
  if (lane.name === scene.lit) wash(context, scene.ink.accent, 0.1);
  context.fillStyle = scene.ink.grid;
  context.fillRect(0, row.top + row.height - 1, scene.scale.width, 1);
  if (lane.kind !== 'attribute') return tracksOf(scene, row).forEach((track) => paintTrack(context, scene, track));
  paintAttribute(context, scene, row, row.index, colorOf(lane.name, lane.look));
  const data = scene.run.laneData(row.index);
  if (data && !scene.ghost) labelSteps(context, scene, row, data, lane.name);
}

function paintUnit(context: Context, scene: Scene, row: UnitRow): void {
  const { run, ink, scale, lit } = scene;
  context.fillStyle = row.open ? ink.raised : ink.line;
  context.fillRect(0, row.open ? row.top : row.top + row.height - 1, scale.width, row.open ? row.height : 1);
  const health = row.open ? undefined : healthOf(run, row.unit);
  if (health) paintAttribute(context, scene, healthBand(row), health.index, unitStyle(run, row.unit).color);
  const picksOut = run.data.lanes.some(({ name, kind }) => name === lit && kind !== 'attribute');
  for (const track of tracksOf(scene, row)) {
    context.globalAlpha = picksOut && track.lane.name !== lit ? UNLIT_OPACITY : 1;
    paintTrack(context, scene, track);
  }
  const [name, middle] = [run.unitName(row.unit), row.top + row.height / 2];
  context.globalAlpha = GHOST_OPACITY;
  if (scene.ghost) paintDeaths(context, scene.ghost, name, middle, ink);
  context.globalAlpha = 1;
  paintDeaths(context, scene, name, middle, ink);
}

function paintDeaths(context: Context, { run, scale }: Layer, unit: string, y: number, ink: Ink): void {
  for (const { tick } of run.data.deaths.filter((death) => run.unitName(death.unit) === unit)) {
    circle(context, scale.x(tick), y, 9);
    wash(context, ink.panel, 0.9);
    drawIcon(context, Skull, scale.x(tick), y, 15, ink.ink);
  }
}

function paintAttribute(context: Context, scene: Scene, band: Band, index: number, color: string): void {
  const [lane, data] = [scene.run.data.lanes[index], scene.run.laneData(index)];
  if (lane && data) paintCurve({ context, color, ink: scene.ink }, scene, band, data, ghostData(scene, lane));
}

function paintTrack(context: Context, scene: Scene, { lane, index, place, badge }: Track): void {
  const [data, ghost] = [scene.run.laneData(index), ghostData(scene, lane)];
  const pen = { context, color: colorOf(lane.name, lane.look), ink: scene.ink, badge, passive: lane.passive };
  if (ghost && scene.ghost) paintGhostBars(pen, ghost, scene.ghost, place, footprints(data, scene.scale));
  if (!data) return;
  paintBars(pen, data, scene.scale, place, scene.selectedEvent);
  paintMarks(pen, data, scene.scale, place, scene.selectedEvent);
}
