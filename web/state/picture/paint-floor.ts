/** The floor, whose grid gives a sense of size and of the camera's motion. */
import type { Context } from '../../base/look/paint.js';
import { faded } from './brush.js';
import { gridStep, LEAST_PITCH, type Stage } from './stage.js';

/** Whole pixels are crisp, and quick to fill. */
function places(origin: number, pitch: number, end: number): number[] {
  const first = ((origin % pitch) + pitch) % pitch;
  return Array.from({ length: Math.ceil((end - first) / pitch) }, (_, index) => Math.floor(first + index * pitch));
}

export function paintFloor(context: Context, { camera, ink }: Stage): void {
  const { width, height } = camera;
  const pitch = gridStep(camera.scale) * camera.scale;
  const origin = camera.toCanvas({ x: 0, y: 0 });
  const fineness = pitch / LEAST_PITCH - 1;
  const lines = (apart: number) => {
    for (const x of places(origin.x, apart, width)) context.fillRect(x, 0, 1, height);
    for (const y of places(origin.y, apart, height)) context.fillRect(0, y, width, 1);
  };
  const crosses = (apart: number) => {
    const rows = places(origin.y, apart, height);
    for (const x of places(origin.x, apart, width)) {
      for (const y of rows) {
        context.fillRect(x - 3, y, 7, 1);
        context.fillRect(x, y - 3, 1, 7);
      }
    }
  };
  context.fillStyle = ink.canvas;
  context.fillRect(0, 0, width, height);
  context.fillStyle = ink.grid;
  faded(context, 0.6 * fineness, () => lines(pitch));
  faded(context, 0.6, () => lines(2 * pitch));
  context.fillStyle = ink.muted;
  faded(context, 0.28 * fineness, () => crosses(4 * pitch));
  faded(context, 0.28, () => crosses(8 * pitch));
}
