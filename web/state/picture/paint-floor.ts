/** The floor, whose grid gives a sense of size and of the camera's motion. */
import type { Context } from '../../base/look/paint.js';
import { faded } from './brush.js';
import { gridStep, LEAST_PITCH, onPixel, type Stage } from './stage.js';

const OPACITY = { line: 0.6, cross: 0.28 };
const LINES_TO_A_CROSS = 4;

/** Where the lines that are `apart` fall, and those halfway between them. */
function linesOf(stage: Stage, origin: number, apart: number, end: number): { main: number[]; halfway: number[] } {
  const from = (start: number) => {
    const places = [];
    for (let at = ((start % apart) + apart) % apart; at < end; at += apart) places.push(onPixel(stage, at));
    return places;
  };
  return { main: from(origin), halfway: from(origin + apart / 2) };
}

function paintLines(context: Context, { camera }: Stage, columns: number[], rows: number[]): void {
  for (const x of columns) context.fillRect(x, 0, 1, camera.height);
  for (const y of rows) context.fillRect(0, y, camera.width, 1);
}

function paintCrosses(context: Context, columns: number[], rows: number[]): void {
  for (const y of rows) {
    for (const x of columns) {
      context.fillRect(x - 3, y, 7, 1);
      context.fillRect(x, y - 3, 1, 7);
    }
  }
}

/** As the camera closes in, what lies halfway fades in, and is at full strength by the time that the step halves. */
export function paintFloor(context: Context, stage: Stage): void {
  const { camera, ink } = stage;
  const pitch = gridStep(camera.scale) * camera.scale;
  const origin = camera.toCanvas({ x: 0, y: 0 });
  const fineness = 2 * (pitch / LEAST_PITCH) - 3;
  const grid = (apart: number) =>
    [linesOf(stage, origin.x, apart, camera.width), linesOf(stage, origin.y, apart, camera.height)] as const;

  context.fillStyle = ink.canvas;
  context.fillRect(0, 0, camera.width, camera.height);
  const [columns, rows] = grid(2 * pitch);
  context.fillStyle = ink.grid;
  faded(context, OPACITY.line, () => paintLines(context, stage, columns.main, rows.main));
  faded(context, OPACITY.line * fineness, () => paintLines(context, stage, columns.halfway, rows.halfway));
  const [across, down] = grid(2 * pitch * LINES_TO_A_CROSS);
  context.fillStyle = ink.muted;
  faded(context, OPACITY.cross, () => paintCrosses(context, across.main, down.main));
  faded(context, OPACITY.cross * fineness, () => {
    paintCrosses(context, across.halfway, [...down.main, ...down.halfway]);
    paintCrosses(context, across.main, down.halfway);
  });
}
