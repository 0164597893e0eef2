/** The built-in looks, which cues choose from and which plain blows are drawn with. */
import { Biohazard, Coins, Droplet, Droplets, Flame, Leaf, Music, Snowflake, type IconNode } from 'lucide';
import type { ArenaFlash, CueLook } from '#engine';
import { circle, TURN, wash, type Context } from '../../base/look/paint.js';
import { distance, type Point } from '../../ui/gestures.js';
import { between } from './blend.js';
import { bearing, disc, easeOut, edge, faded, glow, glyph, neon, noise, polar, shard, star, trace } from './brush.js';
import { core, shade } from './palette.js';
import { ageOf, type Stage } from './stage.js';

export type Drawn = Exclude<CueLook, 'Text'> | 'Tracer' | 'Thread';

/** What a look is made from. */
export interface Effect {
  readonly at: Point;
  /** Where it comes from, if from anywhere. */
  readonly from?: Point | undefined;
  /** About a token's radius. */
  readonly size: number;
  readonly color: string;
  readonly icon?: IconNode;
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
  Beam: 0.45,
  Tracer: 0.25,
  Thread: 0.5,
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
/** Icons of stuff that can pour along a beam. */
const STREAMING = new Set([Flame, Snowflake, Droplet, Droplets, Coins, Biohazard, Leaf, Music]);
/** The part of its life that shows a look best, for when nothing may move. */
const STILL = 0.25;
const FLICKERS_A_SECOND = 14;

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
  const { at, size, color, life } = moment;
  const from = moment.from ?? { x: at.x + size * 2.5, y: at.y - size * 10 };
  const seed = moment.seed * 31 + Math.floor(moment.time * FLICKERS_A_SECOND);
  const bolt = zigzag(from, at, seed, size * 0.8);
  glow(context, at, size * 3.6, color, 0.5);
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

/** A shaft of light from above. */
function pillar(context: Context, { at, size, color, life }: Moment): void {
  for (const [scale, fill] of [[1, color] as const, [0.4, core(color)] as const]) {
    const width = size * 0.8 * scale * (1 - life * 0.7);
    for (const height of [9, 6.5, 4]) {
      context.beginPath();
      context.arc(at.x, at.y, width, 0, Math.PI);
      context.lineTo(at.x, at.y - size * height);
      wash(context, fill, 0.35);
    }
  }
}

/** Motes run along it, or its icon does, so that it is plain which way it goes. */
function beam(context: Context, moment: Moment): void {
  const { at, from, size, color, life, time, icon } = moment;
  glow(context, at, size * 3, color, 0.6);
  if (!from) return pillar(context, moment);
  const streams = icon && STREAMING.has(icon);
  context.beginPath();
  trace(context, from, at);
  neon(context, color, size * (streams ? 0.14 : 0.3) * (1 - life * 0.85) * (1 + 0.12 * Math.sin(time * 18)));
  const count = Math.min(14, Math.ceil(distance(from, at) / size / (streams ? 1.1 : 1.6)));
  context.beginPath();
  for (let mote = 0; mote < count; mote++) {
    const along = ((mote + time * 6) / count) % 1;
    const spot = polar(
      between(from, at, along),
      bearing(from, at) + TURN / 4,
      Math.sin(mote * 2.4 + time * 7) * size * 0.55,
    );
    if (streams) glyph(context, icon, spot, size * (0.55 + 0.4 * along), color);
    else disc(context, spot, size * 0.1);
  }
  wash(context, color, 0.9);
}

/** The path of a shot that took no time. */
function tracer(context: Context, { at, from = at, size, color, life }: Moment): void {
  const [angle, length] = [bearing(from, at), distance(from, at)];
  context.beginPath();
  shard(context, from, angle, length * easeOut(life) * 0.8, length, size * 0.09);
  shard(context, at, angle, -size * 2.1, -size * 0.6, size * 0.22);
  wash(context, color, 0.95);
}

/** A bowed thread, for what is given or laid on rather than struck. */
function thread(context: Context, { at, from = at, size, color, life }: Moment): void {
  const bow = polar(between(from, at, 0.5), bearing(from, at) - TURN / 4, distance(from, at) * 0.22);
  const along = (share: number) => between(between(from, bow, share), between(bow, at, share), share);
  context.beginPath();
  trace(context, from);
  context.quadraticCurveTo(bow.x, bow.y, at.x, at.y);
  neon(context, color, size * 0.11 * (1 - life * 0.6));
  context.beginPath();
  for (const start of [0.15, 0.4, 0.65]) star(context, along(start + (1 - start) * life), size * (0.25 + 0.3 * start));
  wash(context, color, 1);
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

/** Tongues that lick up from behind it, and embers above them. */
function flames(context: Context, moment: Moment): void {
  const { at, size, color, time, seed } = moment;
  glow(context, at, size * 3, color, 0.3);
  for (const [scale, fill] of [[1, color] as const, [0.62, shade(color, 74)] as const]) {
    context.beginPath();
    for (let index = 0; index < 7; index++) {
      const { x, y } = polar(at, 0.6 - (index * (Math.PI + 1.2)) / 6, size * 1.05);
      const phase = time * 11 + noise(seed, index) * TURN;
      const [width, height] = [size * 0.42 * scale, size * scale * (1.25 + 0.4 * Math.sin(phase))];
      const tip = x + (x - at.x) * 0.5 * scale + Math.cos(phase * 0.7) * width * 0.7;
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
  Tracer: tracer,
  Thread: thread,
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
