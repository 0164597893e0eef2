/** Walls: a scenario's are stone, and an ability's have its colour. */
import type { ArenaWall } from '#engine';
import { outline, type Context } from '../../base/look/paint.js';
import { colorOf } from '../views/colors.js';
import type { Stage } from './stage.js';

export const WALL_WIDTH = 5;

export function wallPath(path: Context | Path2D, { camera }: Stage, { x, y, toX, toY }: ArenaWall): void {
  const [from, to] = [camera.toCanvas({ x, y }), camera.toCanvas({ x: toX, y: toY })];
  path.moveTo(from.x, from.y);
  path.lineTo(to.x, to.y);
}

/** One that units can pass is dashed. */
export function paintWall(context: Context, stage: Stage, wall: ArenaWall): void {
  context.save();
  context.lineCap = wall.stopsUnits ? 'round' : 'butt';
  context.beginPath();
  wallPath(context, stage, wall);
  const color = wall.owner === null ? stage.ink.muted : colorOf('wall', wall.look);
  outline(context, color, WALL_WIDTH, wall.stopsUnits ? [] : [6, 4]);
  context.restore();
}
