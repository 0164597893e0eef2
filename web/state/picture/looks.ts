/** The built-in looks, which cues choose from and which plain blows are drawn with. */
import { Flame, Snowflake, type IconNode } from 'lucide';
import type { ArenaFlash, CueLook } from '#engine';
import { circle, TURN, wash, type Context } from '../../base/look/paint.js';
import { distance, type Point } from '../../ui/gestures.js';
import { between } from './blend.js';
import { bearing, disc, easeOut, edge, faded, glow, neon, noise, polar, shard, star, trace } from './brush.js';
import { core, shade } from './palette.js';
import { ageOf, type Stage } from './stage.js';

export type Drawn = Exclude<CueLook, 'Text'>;

/** What a look is made from. */
export interface Effect {
  readonly at: Point;
  /** Where it comes from, if from anywhere. */
  readonly from?: Point | undefined;
  /** About a token's radius. */
  readonly size: number;
  readonly color: string;
  readonly seed: number;
}

interface Moment extends Effect {
  /** From 0 to 1 over its life. */
  readonly life: number;
  /** Seconds, for what flows and flickers. */
  readonly time: number;
}

const SECONDS: Record<Drawn, number> = {
  Lightning: 0.55,
  Beam: 0.4,
  Slash: 0.3,
  Burst: 0.4,
  Ring: 0.55,
  Sparkle: 0.8,
  Flames: 0.7,
  Frost: 0.6,
  Smoke: 0.9,
};
/** These go on flowing while they last; the others repeat. */
const FLOWING = new Set<Drawn>(['Lightning', 'Beam', 'Sparkle', 'Flames', 'Smoke']);
/** The part of its life that shows a look best, for when nothing may move. */
const STILL = 0.25;
const FLICKERS_A_SECOND = 14;

function skyAbove({ at, size }: Effect): Point {
  return { x: at.x, y: at.y - size * 9 };
}

function zigzag(from: Point, to: Point, seed: number, sway: number): Point[] {
  const count = Math.min(40, Math.max(3, Math.round(distance(from, to) / (sway * 1.5))));
  const across = bearing(from, to) + TURN / 4;
  return Array.from({ length: count + 1 }, (_, index) => {
    if (index === 0 || index === count) return index === 0 ? from : to;
    const along = (index + (noise(seed, -index) - 0.5) * 0.7) / count;
    return polar(between(from, to, along), across, (index % 2 === 0 ? sway : -sway) * (noise(seed, index) * 1.3 - 0.3));
  });
}

function lightning(context: Context, moment: Moment): void {
  const { at, from = skyAbove(moment), size, color, life } = moment;
  const seed = moment.seed * 31 + Math.floor(moment.time * FLICKERS_A_SECOND);
  const bolt = zigzag(from, at, seed, size * 0.8);
  glow(context, at, size * 3.6, color, 0.5);
  glow(context, from, size * 2, color, 0.5);
  context.beginPath();
  trace(context, ...zigzag(from, at, seed + 977, size * 1.1));
  bolt.forEach((knee, index) => {
    if (index === 0 || noise(seed, index + 50) > 0.3) return;
    const tip = polar(knee, bearing(from, at) + (noise(seed, index + 99) - 0.5) * 2.6, size * 2);
    trace(context, ...zigzag(knee, tip, seed + index, size * 0.35));
  });
  edge(context, color, size * 0.07, 0.7);
  context.beginPath();
  trace(context, ...bolt);
  neon(context, color, size * 0.22 * (1 - life * 0.6));
}

function beam(context: Context, moment: Moment): void {
  const { at, from = skyAbove(moment), size, color, life, time } = moment;
  const width = size * 0.3 * (1 - life * 0.85) * (1 + 0.12 * Math.sin(time * 18));
  glow(context, at, size * 3, color, 0.6);
  context.beginPath();
  trace(context, from, at);
  neon(context, color, width);
  // Motes run along it, so that it is plain which way it goes.
  const count = Math.min(14, Math.ceil(distance(from, at) / size / 1.6));
  context.beginPath();
  for (let mote = 0; mote < count; mote++) {
    const along = ((mote + time * 6) / count) % 1;
    const aside = Math.sin(mote * 2.4 + time * 7) * size * 0.5;
    disc(context, polar(between(from, at, along), bearing(from, at) + TURN / 4, aside), size * 0.1);
  }
  wash(context, color, 0.9);
}

/** A crescent that sweeps across its victim. */
function slash(context: Context, { at, from, size, color, life, seed }: Moment): void {
  const side = seed % 2 === 0 ? 1 : -1;
  const facing = (from ? bearing(from, at) : -0.6) + side * 0.35;
  const radius = size * 2.5;
  const pivot = polar(at, facing, -radius * 0.85);
  const [tail, head] = [-1.1 + 1.7 * life ** 2, 0.5 + 0.6 * easeOut(life * 2)];
  const arc = (depth: number) =>
    Array.from({ length: 13 }, (_, step) => {
      const fatness = Math.sin(Math.PI * (step / 12) ** 1.6) * depth * (1 - life * 0.6);
      return polar(pivot, facing + side * (tail + ((head - tail) * step) / 12), radius - fatness * size);
    });
  for (const [depth, fill] of [[0.75, color] as const, [0.22, core(color)] as const]) {
    context.beginPath();
    trace(context, ...arc(-0.1 * depth), ...arc(depth).reverse());
    wash(context, fill, 0.95);
  }
}

/** Shards fly out, away from where it came from if that is known. */
function burst(context: Context, { at, from, size, color, life, seed }: Moment): void {
  const spread = easeOut(life + 0.12);
  glow(context, at, size * 3.2, color, 0.9 * (1 - life));
  context.beginPath();
  for (let index = 0; index < 9; index++) {
    const share = (index + noise(seed, index)) / 9;
    const angle = from ? bearing(from, at) + (share - 0.5) * 3.4 : share * TURN;
    const reach = size * (1 + spread * (0.8 + 1.5 * noise(seed, index + 9)));
    shard(context, at, angle, reach - size * 1.1 * (1 - life), reach, size * 0.12 * (1 - life));
  }
  wash(context, color, 1);
}

function ring(context: Context, { at, size, color, life }: Moment): void {
  circle(context, at.x, at.y, size * (1.1 + 1.7 * easeOut(life)));
  wash(context, color, 0.14 * (1 - life));
  edge(context, color, size * 0.24 * (1 - life) + 0.5);
}

/** Things that rise from around it, each on its own round. `draw` is told how far up its own way each is. */
export function rising(moment: Effect, time: number, count: number, draw: (at: Point, share: number) => void): void {
  const { at, size, seed } = moment;
  for (let index = 0; index < count; index++) {
    const turns = time + index / count;
    const share = turns % 1;
    const aside = noise(seed + Math.floor(turns), index) * 2 - 1;
    draw({ x: at.x + aside * size * (1.25 - share * 0.3), y: at.y + size * (0.7 - share * 2.3) }, share);
  }
}

function sparkle(context: Context, moment: Moment): void {
  const { at, size, color, time } = moment;
  glow(context, at, size * 2.6, color, 0.2);
  context.beginPath();
  rising({ ...moment, size: size * 1.2 }, time * 1.2, 7, (spot, share) =>
    star(context, spot, size * 0.42 * Math.sin(Math.PI * share)),
  );
  wash(context, color, 1);
}

/** Tongues that lick up from all round it, and embers above them. */
function flames(context: Context, moment: Moment): void {
  const { at, size, color, time, seed } = moment;
  glow(context, at, size * 3, color, 0.3);
  for (const [scale, fill] of [[1, color] as const, [0.55, shade(color, 76)] as const]) {
    context.beginPath();
    for (let index = 0; index < 6; index++) {
      const { x, y } = polar(at, 0.55 + (TURN * index) / 6 + (index % 3 === 1 ? 0.4 : 0), size * 0.95);
      const phase = time * 11 + noise(seed, index) * TURN;
      const [width, height] = [size * 0.34 * scale, size * scale * (1.05 + 0.35 * Math.sin(phase))];
      const tip = x + (x - at.x) * 0.2 + Math.cos(phase * 0.7) * width * 0.7;
      context.moveTo(x - width, y);
      context.quadraticCurveTo(x - width, y - height * 0.45, tip, y - height);
      context.quadraticCurveTo(x + width * 0.2, y - height * 0.5, x + width, y);
      context.arc(x, y, width, 0, Math.PI);
    }
    wash(context, fill, 0.85);
  }
  context.beginPath();
  rising({ ...moment, size: size * 1.4 }, time * 1.5, 5, (spot, share) =>
    disc(context, spot, size * 0.1 * (1.2 - share)),
  );
  wash(context, color, 1);
}

function frost(context: Context, { at, size, color, life, seed }: Moment): void {
  const grown = easeOut(life * 3 + 0.3);
  glow(context, at, size * 3, color, 0.3);
  context.beginPath();
  for (let index = 0; index < 12; index++) {
    const reach = size * (1 + grown * (index % 2 === 0 ? 1.3 : 0.6));
    shard(context, at, seed + (TURN * index) / 12, size * 0.9, reach, size * 0.17);
  }
  wash(context, color, 0.7);
  edge(context, shade(color, 88), 1);
}

function smoke(context: Context, moment: Moment): void {
  rising(moment, moment.time * 0.7, 8, ({ x, y }, share) => {
    circle(context, x, y, moment.size * (0.4 + 0.6 * share));
    wash(context, moment.color, 0.4 * Math.sin(Math.PI * share));
  });
}

const PAINTERS: Record<Drawn, (context: Context, moment: Moment) => void> = {
  Lightning: lightning,
  Beam: beam,
  Slash: slash,
  Burst: burst,
  Ring: ring,
  Sparkle: sparkle,
  Flames: flames,
  Frost: frost,
  Smoke: smoke,
};

/** Plays it once, from the tick of a flash. */
export function playLook(context: Context, stage: Stage, look: Drawn, { tick }: ArenaFlash, effect: Effect): void {
  const time = ageOf(stage, tick);
  const life = time / SECONDS[look];
  const moment = stage.calm ? { ...effect, life: STILL, time: 0 } : { ...effect, life, time };
  faded(context, (1 - life) * 2, () => PAINTERS[look](context, moment));
}

export function holdLook(context: Context, stage: Stage, look: Drawn, effect: Effect): void {
  const life = stage.calm || FLOWING.has(look) ? STILL : (stage.clock / SECONDS[look] / 1.5) % 1;
  faded(context, (1 - life) * 2, () => PAINTERS[look](context, { ...effect, life, time: stage.clock }));
}

/** Fire burns and ice cracks, with no word from the designer. */
export function elementOf(icon: IconNode): Drawn | undefined {
  return icon === Flame ? 'Flames' : icon === Snowflake ? 'Frost' : undefined;
}
