/** Walls: a scenario's are stone, and an ability's have its colour. */
import type { ArenaWall } from '#engine';
import { outline, type Context } from '../../base/look/paint.js';
import { colorOf } from '../views/colors.js';
import { edge } from './brush.js';
import { vivid } from './palette.js';
import type { Stage } from './stage.js';

export const WALL_WIDTH = 5;

export function wallPath(path: Context | Path2D, { camera }: Stage, { x, y, toX, toY }: ArenaWall): void {
  const [from, to] = [camera.toCanvas({ x, y }), camera.toCanvas({ x: toX, y: toY })];
  path.moveTo(from.x, from.y);
  path.lineTo(to.x, to.y);
}

/** One that units can pass is dashed. */
export function paintWall(context: Context, stage: Stage, wall: ArenaWall): void {
  const color = wall.owner === null ? stage.ink.muted : vivid(colorOf('wall', wall.look));
  const width = Math.max(WALL_WIDTH, stage.camera.tokenRadius * 0.45);
  context.beginPath();
  wallPath(context, stage, wall);
  edge(context, color, width * 2.4, 0.14);
  outline(context, color, width, wall.stopsUnits ? [] : [1, width * 2]);
  if (wall.stopsUnits) outline(context, stage.ink.canvas, width * 0.25, [width, width * 1.5]);
}
