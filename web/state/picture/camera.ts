/** Between the arena's plane, where +y is up, and the canvas. */
import type { ArenaBounds } from '#engine';
import type { Point } from '../../ui/gestures.js';
import { clamp } from '../../base/math.js';

/** The point of the plane at the middle of the view, and pixels to a metre. */
export interface Framing extends Point {
  readonly scale: number;
}

/** Room for the names and bars above units, and for their effects below. */
const MARGIN = { side: 44, top: 48, bottom: 48 };
/** However small the fight, the camera comes no closer than this by itself. */
const CLOSEST = { scale: 64, span: 11 };
const SCALES = [0.05, 400] as const;

/** The scale at which a picture spans about so many metres, whatever its shape. */
export function scaleFor(metres: number, width: number, height: number): number {
  return Math.sqrt(Math.max(1, width * height)) / metres;
}

export function closestScale(width: number, height: number): number {
  return Math.min(CLOSEST.scale, scaleFor(CLOSEST.span, width, height));
}

export function fit(
  bounds: ArenaBounds,
  width: number,
  height: number,
  mostScale = closestScale(width, height),
): Framing {
  const { minX, minY, maxX, maxY } = bounds;
  const across = Math.max(40, width - 2 * Math.min(MARGIN.side, width / 12)) / (maxX - minX || 1);
  const down = Math.max(40, height - MARGIN.top - MARGIN.bottom) / (maxY - minY || 1);
  const scale = Math.min(across, down, mostScale);
  return { x: (minX + maxX) / 2, y: (minY + maxY) / 2 - (MARGIN.bottom - MARGIN.top) / 2 / scale, scale };
}

export class Camera {
  readonly framing: Framing;
  readonly width: number;
  readonly height: number;
  /** Units are points, so their tokens have a size of their own. */
  readonly tokenRadius: number;

  constructor(framing: Framing, width: number, height: number) {
    this.framing = framing;
    this.width = width;
    this.height = height;
    this.tokenRadius = clamp(4 + framing.scale * 0.38, 6, 26);
  }

  get scale(): number {
    return this.framing.scale;
  }

  toCanvas(at: Point): Point {
    const { x, y, scale } = this.framing;
    return { x: this.width / 2 + (at.x - x) * scale, y: this.height / 2 - (at.y - y) * scale };
  }

  toPlane(at: Point): Point {
    const { x, y, scale } = this.framing;
    return { x: x + (at.x - this.width / 2) / scale, y: y - (at.y - this.height / 2) / scale };
  }

  /** Whether a token there would be whole in the picture. */
  shows(at: Point): boolean {
    const { x, y } = this.toCanvas(at);
    return Math.min(x, y, this.width - x, this.height - y) >= this.tokenRadius;
  }

  panned(by: Point): Framing {
    const { x, y, scale } = this.framing;
    return { x: x - by.x / scale, y: y + by.y / scale, scale };
  }

  zoomed(factor: number, around: Point): Framing {
    const pivot = this.toPlane(around);
    const scale = clamp(this.scale * factor, ...SCALES);
    const kept = this.scale / scale;
    return { x: pivot.x + (this.framing.x - pivot.x) * kept, y: pivot.y + (this.framing.y - pivot.y) * kept, scale };
  }
}

/** The canvas turns the other way. */
export function canvasAngle(degrees: number): number {
  return (-degrees * Math.PI) / 180;
}
