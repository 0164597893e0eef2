/** What moves, and the trails that it leaves: projectiles, dashes, pushes and blinks. */
import { Anchor, BowArrow, Flame } from 'lucide';
import type { ArenaFlash, ArenaPath, ArenaProjectile, ArenaUnit } from '#engine';
import { circle, outline, TURN, wash, type Context } from '../../base/look/paint.js';
import { distance, type Point } from '../../ui/gestures.js';
import { between } from './blend.js';
import { bearing, disc, edge, faded, glow, noise, polar, shard, trace } from './brush.js';
import { canvasAngle } from './camera.js';
import { playLook } from './looks.js';
import { paintRope } from './paint-flashes.js';
import { core, styleOfFlash, styleOfThing, teamColorOf } from './palette.js';
import { ageOf, radiusOf, type Stage } from './stage.js';

/** How much of its flight a projectile's tail shows. */
const TAIL_SECONDS = 0.2;
const TRAIL_SECONDS = 0.45;
const MOST_TRAILS = 24;
const MOST_FINE_SHOTS = 40;

/** A wedge that fades toward its tail. */
function paintStreak(context: Context, head: Point, tail: Point, width: number, color: string): void {
  const across = bearing(tail, head) + TURN / 4;
  for (const share of [1, 0.66, 0.36]) {
    context.beginPath();
    trace(context, polar(head, across, width), between(head, tail, share), polar(head, across, -width));
    wash(context, color, 0.24);
  }
}

function paintEmbers(context: Context, stage: Stage, head: Point, tail: Point, size: number, seed: number): void {
  context.beginPath();
  for (let index = 0; index < 6; index++) {
    const share = (stage.clock * 3 + index / 6) % 1;
    const aside = (noise(seed, index) - 0.5) * size * 5 * share;
    disc(context, polar(between(head, tail, share), bearing(tail, head) + TURN / 4, aside), size * 0.5 * (1 - share));
  }
}

export function paintProjectile(context: Context, stage: Stage, shot: ArenaProjectile): void {
  const { camera } = stage;
  const { color, icon } = styleOfThing(stage, shot, shot.owner);
  const [at, heading] = [camera.toCanvas(shot), canvasAngle(shot.heading)];
  const size = camera.tokenRadius * (icon === Flame ? 0.42 : 0.32);
  const tail = polar(
    at,
    heading,
    -Math.min(shot.speed * Math.min(shot.seconds, TAIL_SECONDS) * camera.scale, size * 26),
  );
  if (stage.frame.projectiles.length > MOST_FINE_SHOTS) {
    context.beginPath();
    trace(context, at, between(at, tail, 0.3));
    return edge(context, color, size * 1.4);
  }
  const hand = icon === Anchor && stage.spots.get(shot.owner);
  const isPointed = Boolean(hand) || icon === BowArrow || /spear|knife|shard|lance|dart/i.test(shot.name);
  if (hand) paintRope(context, stage, hand, at, color);
  else paintStreak(context, at, tail, size * (isPointed ? 0.6 : 1.1), color);
  glow(context, at, size * (isPointed ? 4 : 6), color, 0.8);
  if (shot.radius > 0) {
    circle(context, at.x, at.y, shot.radius * camera.scale);
    edge(context, color, 1, 0.35);
  }
  for (const [scale, fill] of [[1, color] as const, [0.55, core(color)] as const]) {
    if (scale === 1 && !isPointed) paintEmbers(context, stage, at, tail, size, shot.event ?? 0);
    else context.beginPath();
    if (isPointed) shard(context, at, heading, -size * 4.5 * scale, size * 2 * scale, size * 0.85 * scale);
    else disc(context, at, size * scale);
    wash(context, fill, 1);
  }
}

function paintBlink(context: Context, stage: Stage, flash: ArenaFlash, path: ArenaPath, color: string): void {
  const [from, to] = [stage.camera.toCanvas(path), stage.camera.toCanvas({ x: path.toX, y: path.toY })];
  const size = radiusOf(stage, flash.unit);
  faded(context, 1 - ageOf(stage, flash.tick) / TRAIL_SECONDS, () => {
    const count = Math.min(8, Math.ceil(distance(from, to) / size / 2.2));
    paintStreak(context, to, from, size * 0.35, color);
    for (let index = 0; index < count; index++) {
      const { x, y } = between(from, to, index / count);
      circle(context, x, y, size * (index === 0 ? 1 : 0.4 + (0.5 * index) / count));
      wash(context, color, index === 0 ? 0.3 : 0.1);
      edge(context, color, 1.5, 0.7);
    }
  });
  playLook(context, stage, 'Ring', flash, { at: to, size, color, seed: flash.event });
}

function paintDash(context: Context, stage: Stage, flash: ArenaFlash, path: ArenaPath, color: string): void {
  const head = stage.spots.get(flash.unit);
  const over = Math.max(0, ageOf(stage, flash.tick) - flash.amount) / TRAIL_SECONDS;
  if (!head) return;
  const tail = between(stage.camera.toCanvas(path), head, stage.calm ? 0 : over);
  const size = radiusOf(stage, flash.unit);
  faded(context, 1 - over, () => {
    paintStreak(context, head, tail, size * 0.9, color);
    context.beginPath();
    for (const side of [-1.25, 1.25]) {
      const aside = (at: Point) => polar(at, bearing(tail, head) + TURN / 4, size * side);
      trace(context, aside(between(head, tail, 0.15)), aside(between(head, tail, 0.6 + side * 0.1)));
    }
    edge(context, color, 1.2, 0.6);
  });
}

export function paintTrails(context: Context, stage: Stage): void {
  for (const flash of stage.frame.flashes.filter(({ path }) => path).slice(-MOST_TRAILS)) {
    const paint = flash.amount === 0 ? paintBlink : paintDash;
    if (flash.path) paint(context, stage, flash, flash.path, styleOfFlash(stage, flash).color);
  }
}

/** Where it is going: shown for any dash or push, but for a walk only if the unit is selected. */
export function paintGoal(context: Context, stage: Stage, unit: ArenaUnit): void {
  if (unit.motion === 'still' || (unit.motion === 'walk' && unit.unit !== stage.selectedUnit)) return;
  const [from, to] = [stage.camera.toCanvas(unit), stage.camera.toCanvas({ x: unit.toX, y: unit.toY })];
  context.beginPath();
  trace(context, to, from);
  faded(context, 0.5, () => outline(context, teamColorOf(stage, unit.unit), 1.5, [1, 7]));
}
