/** The arena's picture, from the floor up. */
import type { ArenaUnit, Shape } from '#engine';
import { circle, outline, wash, type Context } from '../../base/look/paint.js';
import type { Point } from '../../ui/gestures.js';
import { paintFlashes, paintTether } from './paint-flashes.js';
import { paintFloor } from './paint-floor.js';
import { paintLabels } from './paint-labels.js';
import { paintGoal, paintProjectile, paintTrails } from './paint-motion.js';
import { paintFooting, paintGhost, paintToken } from './paint-units.js';
import { paintWall } from './paint-walls.js';
import { paintBlasts, paintZone } from './paint-zones.js';
import { shapePath, spotOf, type Stage } from './stage.js';

/** How far outside the canvas a unit may be and still reach into it. */
const OVERHANG = 80;
/** Above any height that a unit flies at. */
const TOP_LAYER = 100;

export function paintArena(context: Context, stage: Stage): void {
  const { frame, camera } = stage;
  const inView = ({ x, y }: Point) =>
    x > -OVERHANG && y > -OVERHANG && x < camera.width + OVERHANG && y < camera.height + OVERHANG;
  const layerOf = ({ unit, alive, height }: ArenaUnit) =>
    !alive ? -1 : unit === stage.selectedUnit ? TOP_LAYER : height;
  const units = frame.units
    .map((unit) => ({ unit, at: spotOf(stage, unit) }))
    .filter(({ at }) => inView(at))
    .sort((a, b) => layerOf(a.unit) - layerOf(b.unit) || a.at.y - b.at.y);

  context.save();
  context.lineCap = context.lineJoin = 'round';
  paintFloor(context, stage);
  for (const zone of [...frame.zones, ...frame.telegraphs]) paintZone(context, stage, zone);
  paintBlasts(context, stage);
  for (const { unit, at } of units) paintFooting(context, stage, unit, at);
  for (const wall of frame.walls) paintWall(context, stage, wall);
  for (const unit of stage.ghost?.frame.units ?? []) paintGhost(context, stage, unit);
  for (const { unit } of units) paintGoal(context, stage, unit);
  paintTrails(context, stage);
  for (const tether of frame.tethers) paintTether(context, stage, tether);
  paintFlashes(context, stage, () => units.forEach(({ unit, at }) => paintToken(context, stage, unit, at)));
  for (const projectile of frame.projectiles) paintProjectile(context, stage, projectile);
  paintLabels(context, stage);
  context.restore();
}

/** The line from a caster to where the pointer aims. */
export function paintAim(context: Context, stage: Stage, to: Point): void {
  const from = stage.spots.get(stage.selectedUnit ?? -1);
  if (!from) return;
  circle(context, to.x, to.y, stage.camera.tokenRadius + 5);
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  outline(context, stage.ink.accent, 1.5, [5, 4]);
}

export function paintGuide(context: Context, { camera, ink }: Stage, shape: Shape): void {
  context.beginPath();
  shapePath(context, camera, shape);
  wash(context, ink.accent, 0.08);
  outline(context, ink.accent, 1.5, [6, 4]);
}
