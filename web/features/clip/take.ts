/** What a clip shows, and the choices that there are. */
import type { RunView } from '../../engine/run-view.js';
import type { Ink } from '../../base/look/theme.js';

/** In the painters' pixels. A larger clip is the same picture, drawn finer. */
export const SHAPES = {
  wide: { width: 640, height: 360 },
  square: { width: 480, height: 480 },
  tall: { width: 360, height: 640 },
} as const;

/** A GIF counts in hundredths of a second, so only a rate that divides 100 keeps time. */
export const FORMATS = {
  gif: { rate: 25, mostSeconds: 30, densities: [1, 1.5, 2], density: 1 },
  video: { rate: 30, mostSeconds: 120, densities: [1, 2, 3], density: 2 },
} as const;

export const SPEEDS = [0.25, 0.5, 1, 2, 4];

export type Format = keyof typeof FORMATS;
export type Shape = keyof typeof SHAPES;

/** In seconds of the run. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

export interface Take extends Stretch {
  readonly run: RunView;
  readonly speed: number;
  readonly shape: Shape;
  /** Otherwise the camera stands where it sees the whole stretch. */
  readonly follows: boolean;
  /** Empty for none. */
  readonly caption: string;
  readonly ink: Ink;
}

export function lengthOf({ from, to, speed }: Pick<Take, 'from' | 'to' | 'speed'>): number {
  return (to - from) / speed;
}

export function pixelsOf(shape: Shape, density: number): { width: number; height: number } {
  return { width: SHAPES[shape].width * density, height: SHAPES[shape].height * density };
}
