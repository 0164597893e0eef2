/** The strokes that the arena's pictures are made of. None blurs or filters, which would be slow. */
import type { IconNode } from 'lucide';
import { drawIcon, TURN, type Context } from '../../base/look/paint.js';
import type { Point } from '../../ui/gestures.js';
import { theme } from '../../base/look/theme.js';
import { core, shade, translucent } from './palette.js';
import { paste, stamp } from './sprites.js';

/** From 0 up to 1, and always the same for the same numbers. */
export function noise(seed: number, index: number): number {
  let bits = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(index + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return (Math.imul(bits ^ (bits >>> 13), 0x297a2d39) >>> 0) / 2 ** 32;
}

/** Fast at first. */
export function easeOut(share: number): number {
  return 1 - (1 - Math.min(1, share)) ** 3;
}

export function polar({ x, y }: Point, angle: number, reach: number): Point {
  return { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach };
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function trace(context: Context, ...points: Point[]): void {
  points.forEach(({ x, y }, index) => (index === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
}

export function disc(context: Context, { x, y }: Point, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, Math.max(0, radius), 0, TURN);
}

export function star(context: Context, at: Point, radius: number, points = 4, turn = 0): void {
  const reach = (corner: number) => radius * (corner % 2 === 0 ? 1 : 0.075 * points);
  const corners = Array.from({ length: 2 * points }, (_, it) => polar(at, turn + (Math.PI * it) / points, reach(it)));
  trace(context, ...corners);
  context.closePath();
}

/** A thin diamond that points away from `at`. */
export function shard(context: Context, at: Point, angle: number, from: number, to: number, width: number): void {
  const waist = polar(at, angle, from + (to - from) * 0.65);
  const [left, right] = [polar(waist, angle + TURN / 4, width), polar(waist, angle - TURN / 4, width)];
  trace(context, polar(at, angle, from), left, polar(at, angle, to), right);
}

/** Paints at a share of the present opacity. */
export function faded(context: Context, share: number, paint: () => void): void {
  if (share <= 0) return;
  const opacity = context.globalAlpha;
  context.globalAlpha = opacity * Math.min(1, share);
  paint();
  context.globalAlpha = opacity;
}

/** Strokes the present path at a share of the present opacity. */
export function edge(context: Context, color: string, width: number, share = 1): void {
  context.strokeStyle = color;
  context.lineWidth = Math.max(0.1, width);
  faded(context, share, () => context.stroke());
}

/** Strokes the present path as a lit tube. */
export function neon(context: Context, color: string, width: number): void {
  edge(context, color, width * 3.4, 0.16);
  edge(context, color, width * 1.4);
  edge(context, core(color), width * 0.5);
}

const GLOW_STEP = 1.25;

/** A soft light about the origin. */
export function light(context: Context, reach: number, color: string): void {
  const fading = context.createRadialGradient(0, 0, 0, 0, 0, reach);
  const strength = theme.name === 'dark' ? 1 : 0.7;
  for (const stop of [0, 0.2, 0.4, 0.6, 0.8, 1])
    fading.addColorStop(stop, translucent(shade(color, 60), strength * (1 - stop) ** 1.5));
  context.fillStyle = fading;
  context.fillRect(-reach, -reach, 2 * reach, 2 * reach);
}

/** A light has no edge to show that it comes in steps of size, and so needs few sprites. */
export function glow(context: Context, at: Point, radius: number, color: string, share: number): void {
  const reach = GLOW_STEP ** Math.round(Math.log(Math.max(1, radius * 0.8)) / Math.log(GLOW_STEP));
  faded(context, share, () => paste(context, `glow ${theme.name} ${color}`, at, reach, (on) => light(on, 1, color)));
}

const iconKeys = new Map<IconNode, number>();

export function keyOf(icon: IconNode): number {
  if (!iconKeys.has(icon)) iconKeys.set(icon, iconKeys.size);
  return iconKeys.get(icon) ?? 0;
}

export function glyph(context: Context, icon: IconNode, at: Point, size: number, color: string): void {
  stamp(context, `icon ${keyOf(icon)} ${color}`, at, size / 2, (on) => drawIcon(on, icon, 0, 0, 2, color));
}
