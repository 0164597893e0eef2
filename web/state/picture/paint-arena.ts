/** The arena's picture, from the ground up. */
import type { Shape } from '#engine';
import { circle, outline, wash, type Context } from '../../base/look/paint.js';
import type { Point } from '../../ui/gestures.js';
import { Labels } from './labels.js';
import { labelCues, paintNumbers } from './paint-floaters.js';
import { paintBursts, paintProjectile } from './paint-flashes.js';
import { labelAreas, paintGrid, paintMotion, paintSearches, paintSize, paintZone } from './paint-ground.js';
import { paintGhost, paintLabels, paintPlate, paintToken } from './paint-units.js';
import { paintWall } from './paint-walls.js';
import { shapePath, spotOf, type Stage } from './stage.js';

/** How far outside the canvas a unit may be and still have a label inside it. */
const OVERHANG = 80;

export function paintArena(context: Context, stage: Stage): void {
  const { frame, camera } = stage;
  const inView = ({ x, y }: Point) =>
    x > -OVERHANG && y > -OVERHANG && x < camera.width + OVERHANG && y < camera.height + OVERHANG;
  const units = frame.units
    .map((unit) => ({ unit, at: spotOf(stage, unit) }))
    .filter(({ at }) => inView(at))
    .sort((a, b) => Number(a.unit.alive) - Number(b.unit.alive) || a.at.y - b.at.y);

  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = stage.ink.canvas;
  context.fillRect(0, 0, camera.width, camera.height);
  paintGrid(context, stage);
  for (const zone of frame.zones) paintZone(context, stage, zone);
  for (const { unit } of units) paintSize(context, stage, unit);
  for (const wall of frame.walls) paintWall(context, stage, wall);
  paintSearches(context, stage);
  for (const unit of stage.ghost?.frame.units ?? []) paintGhost(context, stage, unit);
  for (const { unit } of units) paintMotion(context, stage, unit);
  for (const { unit, at } of units) paintToken(context, stage, unit, at);
  const labels = new Labels(context, stage.ink.canvas, camera.width);
  const plates = units.map(({ unit, at }) => paintPlate(context, stage, labels, unit, at));
  paintLabels(context, stage, labels, plates);
  labelCues(context, stage, labels, plates);
  labelAreas(context, stage, labels);
  for (const projectile of frame.projectiles) paintProjectile(context, stage, projectile);
  paintBursts(context, stage);
  paintNumbers(context, stage);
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
