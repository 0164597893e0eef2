/** Draws the room, in metres, with y upward. */
import type { Point, UnitId, World } from 'gaslab/host';
import { element } from './hud.js';
import { ROOM, SHRINE, WALLS } from './level.js';

export const canvas = element('room') as HTMLCanvasElement;
const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
const SCALE = canvas.width / (ROOM.x[1] - ROOM.x[0]);
const COLORS: Partial<Record<string, string>> = {
  Mage: '#8b7cf6',
  Goblin: '#6fae4f',
  Archer: '#c9a13b',
  Ogre: '#b5573f',
};
let blows: { at: Point; amount: number; tick: number }[] = [];

export function placeOf({ offsetX, offsetY }: PointerEvent): Point {
  const metres = canvas.width / canvas.clientWidth / SCALE;
  return { x: ROOM.x[0] + offsetX * metres, y: ROOM.y[1] - offsetY * metres };
}

export function showBlow(at: Point, amount: number, tick: number): void {
  blows = [...blows.slice(-30), { at, amount, tick }];
}

function disc({ x, y }: Point, radius: number, color: string): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, -y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function slab(left: number, top: number, width: number, height: number, color: string): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.roundRect(left, -top, width, height, 0.08);
  pen.fill();
}

const ahead = ({ x, y }: Point, degrees: number, by: number): Point => ({
  x: x + by * Math.cos((degrees * Math.PI) / 180),
  y: y + by * Math.sin((degrees * Math.PI) / 180),
});

function drawRoom(): void {
  for (let x = ROOM.x[0]; x < ROOM.x[1]; x++) {
    for (let y = ROOM.y[1]; y > ROOM.y[0]; y--)
      slab(x + 0.02, y - 0.02, 0.96, 0.96, `hsl(232 18% ${14 + (Math.abs(x * 7 + y * y * 3) % 5) * 0.6}%)`);
  }
  for (const radius of [1.5, 1.2, 0.9]) disc(SHRINE, radius, '#ffd76014');
  for (const { x, y } of WALLS) {
    slab(x[0] + 0.12, y[1] - 0.2, x[1] - x[0], y[1] - y[0], '#0006');
    slab(x[0], y[1], x[1] - x[0], y[1] - y[0], '#454c6b');
    slab(x[0], y[1], x[1] - x[0], y[1] - y[0] - 0.2, '#68719a');
  }
}

function drawUnit(world: World, unit: UnitId, isOwn: boolean): void {
  const { name, alive, position, facing, radius, shield, canMove } = world.unit(unit);
  if (!alive) return disc(position, radius, '#0005');
  if (shield > 0) disc(position, radius + 0.25, '#ffd76066');
  disc(position, radius + 0.06, isOwn ? 'white' : '#000a');
  disc(position, radius, COLORS[name.replace(/#.*/, '')] ?? 'gray');
  for (const side of [-30, 30]) disc(ahead(position, facing + side, radius * 0.6), 0.08, canMove ? '#111' : 'gold');
  const health = world.current(unit, world.findAttribute('HP')) / world.current(unit, world.findAttribute('MAX_HP'));
  const [left, top] = [position.x - 0.5, position.y + radius + 0.35];
  slab(left, top, 1, 0.14, '#000a');
  slab(left, top, health, 0.14, world.stacks(unit, world.findEffect('Burning')) > 0 ? '#ff8a3d' : '#7ddc8b');
}

function drawBlows(now: number, tickRate: number): void {
  pen.font = 'bold 0.5px system-ui';
  pen.textAlign = 'center';
  for (const { at, amount, tick } of blows) {
    const age = (now - tick) / tickRate;
    pen.fillStyle = `rgb(255 240 210 / ${age < 0 ? 0 : 1 - age})`;
    pen.fillText(amount.toFixed(0), at.x, -(at.y + 1 + age));
  }
}

export function draw(world: World, hero: UnitId): void {
  pen.reset();
  pen.setTransform(SCALE, 0, 0, SCALE, canvas.width / 2, canvas.height / 2);
  drawRoom();
  for (const { name, shape } of world.areas())
    disc(shape, shape.radius, name.startsWith('Gust') ? '#87cefa44' : '#ff634766');
  for (const unit of world.units().reverse()) drawUnit(world, unit, unit === hero);
  for (const { position, facing, radius } of world.projectiles()) {
    const [size, color] = radius > 0 ? [radius, '#ffa53d'] : [0.1, '#e8e2d0'];
    for (let i = 4; i >= 0; i--) disc(ahead(position, facing, -0.16 * i), size * (1 - i / 6), i ? `${color}55` : color);
  }
  drawBlows(world.tick(), world.tickRate());
}
