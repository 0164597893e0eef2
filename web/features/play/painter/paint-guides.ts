/** What play draws over the arena: the aim, a mark on the player, and arrows to enemies out of sight. */
import type { AimPreview, ArenaUnit, PlayView } from '#engine';
import { circle, outline, TURN, wash, type Context } from '../../../base/look/paint.js';
import { polar, trace } from '../../../state/picture/brush.js';
import { shapePath, spotOf, type Stage } from '../../../state/picture/stage.js';
import { styleOf, unitStyle } from '../../../state/views/style.js';
import type { Point } from '../../../ui/gestures.js';

/** The pixels at the top and the bottom that the controls cover. */
export interface Covered {
  readonly top: number;
  readonly bottom: number;
}

const ARROW = { inset: 16, size: 9, most: 12 };

export function paintGuides(context: Context, stage: Stage, view: PlayView, covered: Covered): void {
  const player = stage.frame.units.find(({ unit, alive }) => unit === view.player && alive);
  if (!player) return;
  const slot = view.hotbar.find(({ name }) => name === view.aim?.ability);
  if (view.aim && slot) {
    context.globalAlpha = slot.isReady || slot.isCharging ? 1 : 0.4;
    paintAim(context, stage, player, view.aim, styleOf('ability', slot).color);
    context.globalAlpha = 1;
  }
  paintMark(context, stage, player);
  paintArrows(context, stage, player, covered);
}

function paintAim(context: Context, stage: Stage, player: ArenaUnit, aim: AimPreview, color: string): void {
  const { camera, frame } = stage;
  const dashes = aim.isInRange ? [] : [5, 5];
  context.save();
  context.globalAlpha *= 0.6;
  if (aim.range) {
    const { x, y } = camera.toCanvas(player);
    circle(context, x, y, aim.range * camera.scale);
    // A wider line is traced as a shape, at a cost that grows with all that it encloses.
    outline(context, color, 1);
  }
  context.globalAlpha *= 1.4;
  for (const shape of aim.shapes) {
    context.beginPath();
    shapePath(context, camera, shape);
    wash(context, color, 0.12);
    outline(context, color, 1.5, dashes);
  }
  context.restore();
  const target = frame.units.find(({ unit }) => unit === aim.target);
  if (target === player) return;
  if (target)
    paintReticle(context, spotOf(stage, target), camera.tokenRadius + 4, aim.isInRange ? color : stage.ink.muted);
  else paintReticle(context, camera.toCanvas(aim.spot), 3, color);
}

/** Four ticks that point inwards, as rings already mean a cast, a shield and the player. */
function paintReticle(context: Context, at: Point, radius: number, color: string): void {
  context.beginPath();
  for (let quarter = 0.5; quarter < 4; quarter++) {
    const angle = (TURN * quarter) / 4;
    trace(context, polar(at, angle, radius), polar(at, angle, radius + 8));
  }
  outline(context, color, 3);
}

/** A ring round the player, and a small one where they have been sent. */
function paintMark(context: Context, stage: Stage, player: ArenaUnit): void {
  const { camera, ink } = stage;
  const { x, y } = spotOf(stage, player);
  circle(context, x, y, camera.tokenRadius + 5);
  outline(context, ink.accent, 2.5);
  if (player.motion !== 'walk') return;
  const goal = camera.toCanvas({ x: player.toX, y: player.toY });
  circle(context, goal.x, goal.y, 6);
  outline(context, ink.accent, 2);
}

function paintArrows(context: Context, stage: Stage, player: ArenaUnit, { top, bottom }: Covered): void {
  const { camera, roster, frame, ink } = stage;
  const team = roster.unit(player.unit)?.team;
  const middle = { x: camera.width / 2, y: (top + camera.height - bottom) / 2 };
  const half = { x: middle.x - ARROW.inset, y: middle.y - top - ARROW.inset };
  const unseen = frame.units.filter(
    (unit) => unit.alive && !unit.isHidden && !camera.shows(unit) && roster.unit(unit.unit)?.team !== team,
  );
  for (const enemy of unseen.slice(0, ARROW.most)) {
    const at = camera.toCanvas(enemy);
    const [x, y] = [at.x - middle.x, at.y - middle.y];
    const share = Math.min(half.x / Math.abs(x), half.y / Math.abs(y));
    context.save();
    context.translate(middle.x + x * share, middle.y + y * share);
    context.rotate(Math.atan2(y, x));
    context.beginPath();
    for (const [along, across] of DART) context.lineTo(along * ARROW.size, across * ARROW.size);
    context.closePath();
    outline(context, ink.canvas, 3);
    wash(context, unitStyle(roster, enemy.unit).color, 1);
    context.restore();
  }
}

const DART = [
  [1, 0],
  [-1, 0.9],
  [-0.4, 0],
  [-1, -0.9],
] as const;
