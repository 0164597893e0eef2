/** A look for each condition that a unit can be in. Each differs in shape, and not only in colour. */
import { Angry, Ban, Heart, MicOff, Skull, type IconNode } from 'lucide';
import type { ArenaCondition, ArenaUnit, ConditionKind } from '#engine';
import { circle, TURN, wash, type Context } from '../../base/look/paint.js';
import type { Point } from '../../ui/gestures.js';
import { disc, edge, glyph, polar, shard, star, trace } from './brush.js';
import { canvasAngle } from './camera.js';
import { elementOf, holdLook, rising, type Effect } from './looks.js';
import { named, shade, styleOfThing, upon } from './palette.js';
import { radiusOf, type Stage } from './stage.js';

interface Mark extends Effect {
  readonly time: number;
  readonly facing: number;
}

type Painter = (context: Context, mark: Mark) => void;

function stars(context: Context, { at, size, color, time }: Mark): void {
  const middle = { x: at.x, y: at.y - size * 0.7 };
  context.beginPath();
  context.ellipse(middle.x, middle.y, size * 1.35, size * 0.42, 0, 0, TURN);
  edge(context, color, 1.2, 0.7);
  context.beginPath();
  for (const third of [0, 1, 2]) {
    const angle = time * 5 + (TURN * third) / 3;
    const spot = { x: middle.x + Math.cos(angle) * size * 1.35, y: middle.y + Math.sin(angle) * size * 0.42 };
    star(context, spot, size * (0.4 + 0.1 * Math.sin(angle)), 5, angle);
  }
  wash(context, color, 1);
}

function snores(context: Context, { at, size, color, time }: Mark): void {
  for (const third of [0, 1, 2]) {
    const share = (time * 0.5 + third / 3 + 0.15) % 1;
    const { x, y } = polar(at, -0.55, size * (1.1 + 1.5 * share));
    const half = size * (0.12 + 0.2 * share);
    context.beginPath();
    trace(context, ...[-half, half].flatMap((down) => [-half, half].map((right) => ({ x: x + right, y: y + down }))));
    edge(context, color, size * 0.11, 2 * Math.sin(Math.PI * share));
  }
}

function whirl(context: Context, { at, size, color, time }: Mark): void {
  for (const turn of [0, 1, 2]) {
    const [reach, start] = [size * (1.1 - turn * 0.28), time * 12 + turn * 2];
    context.beginPath();
    context.ellipse(at.x, at.y + size * (1.1 + turn * 0.42), reach, reach * 0.3, 0, start, start + 4.4);
    edge(context, color, size * 0.1, 0.9 - turn * 0.2);
  }
}

function casing(context: Context, at: Point, reach: number, corners: number, turn: number): void {
  context.beginPath();
  trace(context, ...Array.from({ length: corners }, (_, it) => polar(at, turn + (TURN * it) / corners, reach)));
  context.closePath();
}

function ice(context: Context, { at, size, color }: Mark): void {
  casing(context, at, size * 1.6, 5, 0.2);
  wash(context, color, 0.45);
  trace(context, polar(at, 0.2 + TURN * 0.6, size * 1.6), polar(at, -1, size * 0.6), polar(at, 0.2, size * 1.6));
  edge(context, shade(color, 80), 1.5);
}

function thorns(context: Context, { at, size, color }: Mark): void {
  context.beginPath();
  for (const place of [-1, -0.55, 0, 0.55, 1]) {
    const foot = { x: at.x + place * size * 1.25, y: at.y + size * (1.2 - 0.45 * place ** 2) };
    shard(context, foot, -TURN / 4 - place * 0.3 + Math.PI, -size * (0.6 + 0.7 * Math.abs(place)), 0, size * 0.19);
  }
  wash(context, color, 1);
  context.beginPath();
  context.ellipse(at.x, at.y + size * 0.65, size * 1.4, size * 0.55, 0, -0.3, Math.PI + 0.3);
  edge(context, color, size * 0.16);
}

function drips(context: Context, { at, size, color, time }: Mark): void {
  for (const side of [-1, 1]) {
    for (const half of [0, 0.5]) {
      const share = (time * 0.7 + half + 0.2) % 1;
      const [x, y, arm] = [at.x + side * size * 1.5, at.y + size * (share * 1.4 - 0.4), size * 0.25];
      context.beginPath();
      trace(context, { x: x - arm, y: y - arm }, { x, y }, { x: x + arm, y: y - arm });
      edge(context, color, size * 0.13, 1.5 * Math.sin(Math.PI * share));
    }
  }
}

function speedLines(context: Context, { at, size, color, time, facing }: Mark): void {
  for (const lane of [-1, 0, 1]) {
    const share = (time * 2.2 + lane * 0.37 + 1.3) % 1;
    const start = polar(polar(at, facing + TURN / 4, lane * size * 0.55), facing, -size * (1.15 + share * 0.7));
    context.beginPath();
    trace(context, start, polar(start, facing, -size * 0.7));
    edge(context, color, size * 0.11, 1.2 - share);
  }
}

function barrier(context: Context, { at, size, color, time }: Mark): void {
  casing(context, at, size * 1.65, 8, time * 0.6);
  wash(context, color, 0.18);
  edge(context, color, size * 0.13);
}

function spikes(context: Context, { at, size, color, time }: Mark): void {
  context.beginPath();
  for (let index = 0; index < 12; index++) {
    shard(context, at, time + (TURN * index) / 12, size * 1.15, size * 1.65, size * 0.13);
  }
  wash(context, color, 0.9);
}

function bubbles(context: Context, mark: Mark): void {
  context.beginPath();
  rising(mark, mark.time * 0.8, 6, (spot, share) => disc(context, spot, mark.size * 0.22 * Math.sin(Math.PI * share)));
  wash(context, mark.color, 0.7);
  edge(context, shade(mark.color, 80), 1);
}

function crosses(context: Context, mark: Mark): void {
  const half = mark.size * 0.06;
  context.fillStyle = mark.color;
  rising(mark, mark.time * 0.7, 4, ({ x, y }, share) => {
    const arm = half + mark.size * 0.24 * Math.sin(Math.PI * share);
    context.fillRect(x - arm, y - half, 2 * arm, 2 * half);
    context.fillRect(x - half, y - arm, 2 * half, 2 * arm);
  });
}

/** A sign that is pinned to the token's rim. */
function seal(icon: IconNode, angle: number): Painter {
  return (context, { at, size, color }) => {
    const spot = polar(at, angle, size * 1.15);
    circle(context, at.x, at.y, size * 1.2);
    edge(context, color, size * 0.12);
    circle(context, spot.x, spot.y, size * 0.56);
    wash(context, color, 1);
    glyph(context, icon, spot, size * 0.8, upon(color));
  };
}

/** Signs that circle the token. */
function haunt(icon: IconNode, speed: number): Painter {
  return (context, { at, size, color, time }) => {
    circle(context, at.x, at.y, size * 1.15);
    edge(context, color, size * 0.14);
    for (const third of [0, 1, 2]) {
      glyph(context, icon, polar(at, time * speed + (TURN * third) / 3 + 0.5, size * 1.6), size * 0.8, color);
    }
  };
}

const LOOKS: Record<ConditionKind, readonly [color: string, paint: Painter]> = {
  stunned: ['gold', stars],
  asleep: ['lightskyblue', snores],
  airborne: ['lightsteelblue', whirl],
  frozen: ['skyblue', ice],
  rooted: ['yellowgreen', thorns],
  silenced: ['mediumpurple', seal(MicOff, 0.6)],
  disarmed: ['darkorange', seal(Ban, Math.PI - 0.6)],
  slowed: ['cornflowerblue', drips],
  hasted: ['turquoise', speedLines],
  feared: ['darkorchid', haunt(Skull, 5)],
  charmed: ['hotpink', haunt(Heart, 1.5)],
  taunted: ['crimson', haunt(Angry, -2.5)],
  invulnerable: ['gold', barrier],
  unstoppable: ['orange', spikes],
  hurting: ['', bubbles],
  mending: ['springgreen', crosses],
};

const MOST_OF_A_UNIT = 5;

function isFire(stage: Stage, condition: ArenaCondition): boolean {
  return condition.kind === 'hurting' && elementOf(styleOfThing(stage, condition, 0).icon) === 'Flames';
}

/** Flames go behind the token. */
export function paintBurning(context: Context, stage: Stage, { unit, conditions }: ArenaUnit, at: Point): void {
  const fire = conditions.find((condition) => isFire(stage, condition));
  if (!fire) return;
  const { color } = styleOfThing(stage, fire, unit);
  holdLook(context, stage, 'Flames', { at, size: radiusOf(stage, unit) * 0.9, color, seed: unit });
}

export function paintConditions(context: Context, stage: Stage, unit: ArenaUnit, at: Point): void {
  const time = unit.timeScale === 0 ? 0 : stage.clock;
  const mark = { at, time, size: radiusOf(stage, unit.unit), facing: canvasAngle(unit.facing) };
  unit.conditions.slice(0, MOST_OF_A_UNIT).forEach((condition, index) => {
    if (isFire(stage, condition)) return;
    const [usual, paint] = LOOKS[condition.kind];
    const color = usual ? named(usual) : styleOfThing(stage, condition, unit.unit).color;
    paint(context, { ...mark, color, seed: unit.unit * 16 + index });
  });
}
