/** Shapes on the floor: areas, auras, telegraphs, and the blasts that follow. */
import type { ArenaFlash, ArenaZone, Shape } from '#engine';
import { circle, outline, TURN, wash, type Context } from '../../base/look/paint.js';
import type { Point } from '../../ui/gestures.js';
import type { Style } from '../views/style.js';
import { easeOut, edge, faded, glow, glyph, neon, noise, polar, shard } from './brush.js';
import { canvasAngle } from './camera.js';
import { styleOfFlash, styleOfThing } from './palette.js';
import { stamp } from './sprites.js';
import { ageOf, elapsedOf, shapePath, type Stage } from './stage.js';

const OPENING_SECONDS = 0.25;
const BLAST_SECONDS = 0.5;
const FADING_SECONDS = 0.3;
/** A wider blast is fainter, or it would flood the picture. */
const FULL_BLAST_RADIUS = 4;
const MOST_SHAPES = 24;

/** A share of it, from its middle, its tip or its near end. */
function partOf(shape: Shape, share: number): Shape {
  if (shape.kind !== 'box') return { ...shape, radius: shape.radius * share };
  const middle = polar(shape, -canvasAngle(shape.facing), (shape.length * (share - 1)) / 2);
  return { ...shape, ...middle, length: shape.length * share };
}

function begin(context: Context, { camera }: Stage, shape: Shape, share = 1): void {
  context.beginPath();
  shapePath(context, camera, partOf(shape, share));
}

/** A place on the canvas within it, for two numbers from 0 to 1. */
function placeIn({ camera }: Stage, shape: Shape, out: number, round: number): Point {
  const [middle, facing] = [camera.toCanvas(shape), canvasAngle(shape.facing)];
  if (shape.kind === 'box') {
    const along = polar(middle, facing, (out - 0.5) * shape.length * camera.scale);
    return polar(along, facing + TURN / 4, (round - 0.5) * shape.width * camera.scale);
  }
  const opening = shape.kind === 'cone' ? canvasAngle(shape.angle) : TURN;
  return polar(middle, facing + (round - 0.5) * opening, Math.sqrt(out) * shape.radius * camera.scale);
}

function paintTelegraph(context: Context, stage: Stage, { shape, timer }: ArenaZone, color: string): void {
  const full = timer && timer.total > 0 ? elapsedOf(stage, timer) / timer.total : 1;
  begin(context, stage, shape);
  wash(context, color, 0.07);
  edge(context, color, 1.5, 0.55 + 0.45 * full);
  begin(context, stage, shape, full);
  wash(context, color, 0.12 + 0.16 * full);
  edge(context, color, 2.5, 0.9);
}

/** Its icon wells up all over it, with bubbles between. */
function paintWelling(context: Context, stage: Stage, shape: Shape, { color, icon }: Style, event: number): void {
  const size = stage.camera.tokenRadius;
  for (let index = 0; index < 12; index += stage.busy ? 3 : 1) {
    const turns = stage.clock * 0.5 + index / 12;
    const [share, seed] = [turns % 1, Math.floor(turns) + event];
    const { x, y } = placeIn(stage, shape, noise(seed, index) * 0.75, (index * 0.382 + noise(seed, -index) * 0.2) % 1);
    const at = { x, y: y - share * size * 0.5 };
    faded(context, 0.55 * Math.sin(Math.PI * share), () => {
      if (index % 3 === 0) return glyph(context, icon, at, size * 1.1, color);
      stamp(context, `bubble ${color}`, at, size * (0.12 + 0.22 * share), (on) => {
        circle(on, 0, 0, 0.85);
        edge(on, color, 0.25);
      });
    });
  }
}

/** A circle's rim runs down with its time. */
function paintArea(context: Context, stage: Stage, zone: ArenaZone): void {
  const { shape, timer } = zone;
  const { color, icon } = styleOfThing(stage, zone, zone.owner);
  const opened = timer && !stage.calm ? easeOut(0.3 + elapsedOf(stage, timer) / OPENING_SECONDS) : 1;
  begin(context, stage, shape, opened);
  wash(context, color, 0.13);
  const runsDown = timer && shape.kind === 'circle' && !stage.crowded;
  edge(context, color, runsDown ? 1 : 2, runsDown ? 0.55 : 1);
  if (stage.crowded) return;
  paintWelling(context, stage, partOf(shape, opened), { color, icon }, zone.event ?? 0);
  if (!runsDown) return;
  const { x, y } = stage.camera.toCanvas(shape);
  const left = 1 - elapsedOf(stage, timer) / timer.total;
  context.beginPath();
  context.arc(x, y, Math.max(0, shape.radius * opened * stage.camera.scale), -TURN / 4, TURN * (left - 0.25));
  edge(context, color, 3);
}

/** Ripples run out from its bearer to its edge. */
function paintAura(context: Context, stage: Stage, { shape, name }: ArenaZone, color: string): void {
  begin(context, stage, shape);
  edge(context, color, 1.5, name === stage.lit ? 1 : 0.45);
  if (stage.crowded) return;
  wash(context, color, 0.05);
  for (const half of [0.25, 0.75]) {
    const share = (stage.clock * 0.25 + half) % 1;
    begin(context, stage, shape, share);
    edge(context, color, 1, 0.35 * Math.sin(Math.PI * share));
  }
}

export function paintZone(context: Context, stage: Stage, zone: ArenaZone): void {
  const { color } = styleOfThing(stage, zone, zone.owner);
  if (zone.isTelegraph) paintTelegraph(context, stage, zone, color);
  else if (zone.kind === 'area') paintArea(context, stage, zone);
  else paintAura(context, stage, zone, color);
}

/** The whole shape lights up at once, as that is when it strikes, and a wave then runs out to its edge. */
function paintBlast(context: Context, stage: Stage, flash: ArenaFlash, shape: Shape, life: number): void {
  const { color } = styleOfFlash(stage, flash);
  const { tokenRadius: size } = stage.camera;
  const wave = stage.calm ? 1 : 0.45 + 0.55 * easeOut(life * 1.6);
  begin(context, stage, shape);
  if (!stage.crowded) wash(context, color, 0.24 * (1 - life) ** 2 * Math.min(1, FULL_BLAST_RADIUS / shape.radius) ** 2);
  edge(context, color, 1, 0.6);
  if (stage.crowded) return;
  const middle = stage.camera.toCanvas(shape);
  if (shape.kind === 'cone') {
    const [facing, half] = [canvasAngle(shape.facing), Math.abs(canvasAngle(shape.angle)) / 2];
    context.beginPath();
    context.arc(
      middle.x,
      middle.y,
      Math.max(0, shape.radius * wave * stage.camera.scale),
      facing - half,
      facing + half,
    );
  } else begin(context, stage, shape, wave);
  neon(context, color, size * 0.22 * (1 - life));
  if (shape.kind === 'circle')
    glow(context, middle, Math.min(shape.radius * stage.camera.scale, size * 9), color, 0.7 * (1 - life));
  context.beginPath();
  for (let index = 0; index < 14; index++) {
    const round = (index + noise(flash.event, index)) / 14;
    const at = placeIn(stage, partOf(shape, wave), 0.3 + 0.6 * noise(flash.event, -index), round);
    const away = shape.kind === 'box' ? canvasAngle(shape.facing) : Math.atan2(at.y - middle.y, at.x - middle.x);
    shard(context, at, away, -size * 1.4 * (1 - life), 0, size * 0.1 * (1 - life));
  }
  wash(context, color, 0.9);
}

/** A search that only picks, an area that is over and a shot that is spent just fade away. */
function paintTrace(context: Context, stage: Stage, flash: ArenaFlash, shape: Shape): void {
  const { color } = styleOfFlash(stage, flash);
  if (shape.kind === 'circle' && shape.radius === 0) {
    return glow(context, stage.camera.toCanvas(shape), stage.camera.tokenRadius * 1.6, color, 1);
  }
  begin(context, stage, shape);
  if (!flash.isPick) wash(context, color, 0.13);
  faded(context, 0.45, () => outline(context, color, 1, flash.isPick ? [2, 6] : []));
}

export function paintBlasts(context: Context, stage: Stage): void {
  for (const flash of stage.frame.flashes.filter(({ shape }) => shape).slice(-MOST_SHAPES)) {
    const { shape, kind, isPick, tick } = flash;
    if (!shape || (isPick && stage.busy)) continue;
    const life = ageOf(stage, tick) / (kind === 'search' ? BLAST_SECONDS : FADING_SECONDS);
    if (kind !== 'search' || isPick) faded(context, 1 - life, () => paintTrace(context, stage, flash, shape));
    else faded(context, (1 - life) * 2, () => paintBlast(context, stage, flash, shape, life));
  }
}
