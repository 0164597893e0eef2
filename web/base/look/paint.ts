/** Canvas strokes that the arena and the timeline share. */
import type { IconNode } from 'lucide';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export const TURN = Math.PI * 2;
const ICON_GRID = 24;

/** Fits the canvas to the screen's pixels, and lets `paint` work in the page's. */
export function paintScaled(
  context: Context,
  size: { width: number; height: number },
  density: number,
  paint: () => void,
): void {
  const { canvas } = context;
  const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.save();
  context.beginPath();
  context.scale(density, density);
  try {
    paint();
  } finally {
    context.restore();
  }
}

export function font(size: number, weight = 500): string {
  return `${weight} ${size}px Inter, system-ui, sans-serif`;
}

export function line(context: Context, x1: number, y1: number, x2: number, y2: number): void {
  context.beginPath();
  context.moveTo(x1, y1);
  context.lineTo(x2, y2);
  context.stroke();
}

export function circle(context: Context, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, Math.max(0, radius), 0, TURN);
}

export function pill(context: Context, x: number, y: number, width: number, height: number, radius = 3): void {
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
}

export function cross(context: Context, x: number, y: number, reach: number): void {
  context.beginPath();
  for (const slope of [reach, -reach]) {
    context.moveTo(x - reach, y - slope);
    context.lineTo(x + reach, y + slope);
  }
}

/** Fills the present path at a share of the present opacity. */
export function wash(context: Context, color: string, share: number): void {
  const opacity = context.globalAlpha;
  context.globalAlpha = opacity * share;
  context.fillStyle = color;
  context.fill();
  context.globalAlpha = opacity;
}

export function outline(context: Context, color: string, width = 1, dashes: number[] = []): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}

export function drawIcon(context: Context, icon: IconNode, x: number, y: number, size: number, color: string): void {
  context.save();
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / ICON_GRID, size / ICON_GRID);
  context.strokeStyle = color;
  context.lineWidth = size < 13 ? 2.6 : 2.1;
  context.lineCap = context.lineJoin = 'round';
  context.stroke(pathOf(icon));
  context.restore();
}

const paths = new WeakMap<IconNode, Path2D>();

function pathOf(icon: IconNode): Path2D {
  let path = paths.get(icon);
  if (!path) {
    paths.set(icon, (path = new Path2D()));
    for (const element of icon) path.addPath(elementPath(element));
  }
  return path;
}

function elementPath([tag, attributes]: IconNode[number]): Path2D {
  const value = (name: string) => Number(attributes[name] ?? 0);
  if (tag === 'path') return new Path2D(String(attributes.d));
  if (tag === 'line') return new Path2D(`M${value('x1')} ${value('y1')}L${value('x2')} ${value('y2')}`);
  if (tag.startsWith('poly')) return new Path2D(`M${String(attributes.points)}${tag === 'polygon' ? 'Z' : ''}`);
  const path = new Path2D();
  if (tag === 'rect') path.roundRect(value('x'), value('y'), value('width'), value('height'), value('rx'));
  else path.ellipse(value('cx'), value('cy'), value('r') || value('rx'), value('r') || value('ry'), 0, 0, TURN);
  return path;
}
