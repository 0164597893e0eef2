/** What the arena's painters are given. A picture depends on nothing else, so scrubbing shows just what playing does. */
import type { ArenaFrame, ArenaUnit, Shape } from '#engine';
import type { Answer } from '../../engine/query.svelte.js';
import type { ReadResult } from '../../engine/worker/reads.js';
import type { RunView } from '../../engine/run-view.js';
import { TURN, type Context } from '../../base/look/paint.js';
import type { Style } from '../../state/views/style.js';
import type { Ink } from '../../ui/theme.svelte.js';
import type { Point } from '../../ui/gestures.js';
import { canvasAngle, type Camera } from './camera.js';
import { spread } from './spread.js';

export interface Stage {
  readonly run: RunView;
  readonly frame: ReadResult<'arenaAt'>;
  /** The pinned run at the same moment. */
  readonly ghost: Answer<'arenaAt'> | null;
  readonly camera: Camera;
  readonly ink: Ink;
  /** Where each present unit's token is on the canvas. */
  readonly spots: ReadonlyMap<number, Point>;
  readonly selectedUnit: number | undefined;
  readonly lit: string | null;
  /** Nothing drifts, swells or spins. */
  readonly calm: boolean;
  /** Too many units for names and labels. */
  readonly crowded: boolean;
  readonly abilityStyle: (name: string) => Style;
}

const MOST_LABELLED_UNITS = 30;

export function isCrowded({ units }: ArenaFrame): boolean {
  return units.length > MOST_LABELLED_UNITS;
}

export function tokenSpots(frame: ArenaFrame, camera: Camera): Stage['spots'] {
  const spots = new Map(frame.units.map((unit) => [unit.unit, camera.toCanvas(unit)]));
  const living = isCrowded(frame) ? [] : frame.units.filter(({ alive }) => alive);
  const roomy = spread(
    living.map((unit) => camera.toCanvas(unit)),
    2 * camera.tokenRadius + 7,
  );
  living.forEach((unit, index) => spots.set(unit.unit, roomy[index] ?? camera.toCanvas(unit)));
  return spots;
}

export function spotOf({ spots, camera }: Stage, unit: ArenaUnit): Point {
  return spots.get(unit.unit) ?? camera.toCanvas(unit);
}

/** Seconds since something happened. */
export function ageOf({ run, frame }: Stage, tick: number): number {
  return run.seconds(frame.tick - tick);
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
