/** What the arena's painters are given. A picture depends on nothing else, so scrubbing shows just what playing does. */
import type { ArenaCast, ArenaFlash, ArenaFrame, ArenaTimer, ArenaUnit, Shape } from '#engine';
import { TURN, type Context } from '../../base/look/paint.js';
import { groupBy } from '../../base/group-by.js';
import { clamp } from '../../base/math.js';
import type { Ink } from '../../base/look/theme.js';
import type { Point } from '../../ui/gestures.js';
import { blend } from './blend.js';
import { canvasAngle, type Camera } from './camera.js';
import type { NumberWords } from './numbers.js';
import type { Roster } from './roster.js';
import { spread } from './spread.js';

export interface Scene {
  readonly roster: Roster;
  readonly frame: ArenaFrame;
  /** An earlier frame, to glide from. */
  readonly before?: ArenaFrame | null | undefined;
  /** Between those two, and not always whole. */
  readonly tick?: number | undefined;
  readonly camera: Camera;
  /** The screen's pixels to one of the camera's. */
  readonly density?: number | undefined;
  readonly ink: Ink;
  /** Nothing drifts, swells or spins. */
  readonly calm: boolean;
  readonly selectedUnit?: number | undefined;
  /** The name of an effect or an aura to pick out. */
  readonly lit?: string | null;
  readonly words: NumberWords;
  /** The words for so many metres, if there is to be a ruler. */
  readonly ruler?: (metres: number) => string;
  /** The pinned run at the same moment. */
  readonly ghost?: Pick<Scene, 'roster' | 'frame'> | null;
}

export interface Stage extends Scene {
  readonly tick: number;
  /** Seconds, for whatever flows or spins. It stands still when all is `calm`. */
  readonly clock: number;
  readonly flashesByUnit: ReadonlyMap<number, readonly ArenaFlash[]>;
  /** Where each present unit's token is on the canvas: on a whole pixel, so that all that is drawn of it moves as one. */
  readonly spots: ReadonlyMap<number, Point>;
  /** Too many units for every small thing to have a flourish: they would hide the skills. */
  readonly busy: boolean;
  /** Too many units for names and labels. */
  readonly crowded: boolean;
}

const MOST_UNITS_WITH_FLOURISHES = 7;
const MOST_LABELLED_UNITS = 30;
const SUMMON_SIZE = 0.75;
/** The view is from above, but a little aslant, so that height shows. */
const SLANT = 0.7;

/** Its `frame` has everything where it is at `tick`. */
export function stageOf(scene: Scene): Stage {
  const { before, roster } = scene;
  const last = scene.frame.tick;
  const tick = clamp(scene.tick ?? last, Math.min(before?.tick ?? last, last), last);
  const frame =
    before && tick < last ? blend(before, scene.frame, (tick - before.tick) / (last - before.tick)) : scene.frame;
  const crowded = frame.units.length > MOST_LABELLED_UNITS;
  return {
    ...scene,
    frame,
    tick,
    clock: scene.calm ? 0 : tick / roster.tickRate,
    flashesByUnit: groupBy(frame.flashes, ({ unit }) => unit),
    busy: frame.units.length > MOST_UNITS_WITH_FLOURISHES,
    crowded,
    spots: tokenSpots(scene, frame.units, crowded),
  };
}

/** What lies on whole pixels of the screen is crisp, and quick to fill. */
export function onPixel({ density = 1 }: Scene, length: number): number {
  return Math.round(length * density) / density;
}

function tokenSpots(scene: Scene, units: ArenaFrame['units'], crowded: boolean): Stage['spots'] {
  const { camera } = scene;
  const whole = ({ x, y }: Point) => ({ x: onPixel(scene, x), y: onPixel(scene, y) });
  const spots = new Map(units.map((unit) => [unit.unit, whole(camera.toCanvas(unit))]));
  const living = crowded ? [] : units.filter(({ alive }) => alive);
  const roomy = spread(
    living.map((unit) => camera.toCanvas(unit)),
    2.4 * camera.tokenRadius + 6,
  );
  living.forEach((unit, index) => {
    const { x, y } = roomy[index] ?? camera.toCanvas(unit);
    spots.set(unit.unit, whole({ x, y: y - liftOf(camera, unit) }));
  });
  return spots;
}

export function spotOf({ spots, camera }: Stage, unit: ArenaUnit): Point {
  return spots.get(unit.unit) ?? camera.toCanvas(unit);
}

/** Seconds since something happened. */
export function ageOf(stage: Stage, tick: number): number {
  return Math.max(0, stage.tick - tick) / stage.roster.tickRate;
}

/** A frame's timers are those of its own tick, which the picture may not have reached. */
export function elapsedOf({ frame, tick, roster }: Stage, { elapsed, total }: ArenaTimer, rate = 1): number {
  return clamp(elapsed - ((frame.tick - tick) / roster.tickRate) * rate, 0, total);
}

export function flashesOf({ flashesByUnit }: Stage, unit: number): readonly ArenaFlash[] {
  return flashesByUnit.get(unit) ?? [];
}

/** Of those that are under way, the one that takes longest: a spell, rather than the global cooldown beside it. */
export function mainCastOf(casts: readonly ArenaCast[]): ArenaCast | undefined {
  const length = ({ timer }: ArenaCast) => timer?.total ?? 0;
  return casts.filter(({ phase }) => phase !== 'recovery').sort((a, b) => length(b) - length(a))[0];
}

export function radiusOf({ roster, camera }: Stage, unit: number): number {
  return camera.tokenRadius * (roster.unit(unit)?.owner === null ? 1 : SUMMON_SIZE);
}

/** How far above its shadow a unit's token is. */
export function liftOf({ scale }: Camera, { height }: ArenaUnit): number {
  return height * scale * SLANT;
}

export const LEAST_PITCH = 30;

/** Metres between the grid's finer lines. Each step doubles the last, so that zooming only fades lines in and out. */
export function gridStep(scale: number): number {
  return 2 ** Math.ceil(Math.log2(LEAST_PITCH / scale));
}

export function shapePath(context: Context | Path2D, camera: Camera, shape: Shape): void {
  const { x, y } = camera.toCanvas(shape);
  const facing = canvasAngle(shape.facing);
  const radius = Math.max(0, shape.radius * camera.scale);
  if (shape.kind === 'circle') context.arc(x, y, radius, 0, TURN);
  else if (shape.kind === 'cone') {
    const half = Math.abs(canvasAngle(shape.angle)) / 2;
    context.moveTo(x, y);
    context.arc(x, y, radius, facing - half, facing + half);
  } else {
    const [cos, sin] = [Math.cos(facing) * camera.scale, Math.sin(facing) * camera.scale];
    for (const [along, across] of CORNERS) {
      const [forward, aside] = [along * shape.length, across * shape.width];
      context.lineTo(x + forward * cos - aside * sin, y + forward * sin + aside * cos);
    }
  }
  context.closePath();
}

const CORNERS = [
  [0.5, 0.5],
  [0.5, -0.5],
  [-0.5, -0.5],
  [-0.5, 0.5],
] as const;
