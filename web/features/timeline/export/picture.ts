/** The timeline as a picture: the stretch of time in view, and every row, with its label. */
import type { RunView } from '../../../engine/run-view.js';
import { drawIcon, font, type Context } from '../../../base/look/paint.js';
import { styleOf, unitStyle } from '../../../state/views/style.js';
import type { Lanes } from '../lanes.svelte.js';
import { paintRows } from '../paint-rows.js';
import { paintRuler, RULER_HEIGHT } from '../paint-ruler.js';
import { bottomOf, rowsWithin, type Row } from '../rows.js';
import type { Scene } from '../scene.js';

const LABELS_WIDTH = 220;
const LANES_WIDTH = 1180;
const DENSITY = 2;
/** Browsers refuse a canvas that is much taller. */
const MOST_HEIGHT = 8_000;

export async function timelinePng(run: RunView, lanes: Lanes): Promise<Blob> {
  const scene = lanes.scene(run, LANES_WIDTH);
  const rows = rowsWithin(lanes.rows, 0, MOST_HEIGHT);
  await Promise.all([run, scene.ghost?.run].map(async (it) => it?.fetchLanes(it.data.lanes.map((_, index) => index))));

  const canvas = document.createElement('canvas');
  canvas.width = (LABELS_WIDTH + LANES_WIDTH) * DENSITY;
  canvas.height = (RULER_HEIGHT + bottomOf(rows)) * DENSITY;
  const context = canvas.getContext('2d');
  if (context) paintPicture(context, scene, rows);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser could not make the picture.');
  return blob;
}

function paintPicture(context: Context, scene: Scene, rows: readonly Row[]): void {
  const height = bottomOf(rows);
  context.scale(DENSITY, DENSITY);
  context.fillStyle = scene.ink.panel;
  context.fillRect(0, 0, LABELS_WIDTH + LANES_WIDTH, RULER_HEIGHT + height);
  context.translate(LABELS_WIDTH, 0);
  paintRuler(context, scene);
  context.translate(0, RULER_HEIGHT);
  paintRows(context, scene, rows, { top: 0, height });
  context.translate(-LABELS_WIDTH, 0);
  for (const row of rows) paintLabel(context, scene, row);
}

function paintLabel(context: Context, { run, ink }: Scene, { lane, unit, top, height }: Row): void {
  const { icon, color } = lane ? styleOf(lane.kind, lane) : unitStyle(run, unit);
  const [x, y] = [lane ? 30 : 16, top + height / 2];
  context.fillStyle = lane ? ink.panel : ink.raised;
  context.fillRect(0, top, LABELS_WIDTH, height);
  drawIcon(context, icon, x, y, 13, color);
  context.font = font(12, lane ? 400 : 600);
  context.fillStyle = ink.ink;
  context.fillText(lane?.name ?? run.unitName(unit), x + 13, y, LABELS_WIDTH - x - 20);
}
