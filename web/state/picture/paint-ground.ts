/** What lies under the units: the grid, areas, auras, sizes, searches and the paths of moves. */
import type { ArenaUnit, ArenaZone } from '#engine';
import { colorOf } from '../views/colors.js';
import { circle, drawIcon, font, line, outline, wash, type Context } from '../../base/look/paint.js';
import { styleOf, unitStyle } from '../views/style.js';
import { lastPart } from '../../base/text/format.js';
import { t } from '../../base/text/index.js';
import { roundStep } from '../../base/math.js';
import type { Labels } from './labels.js';
import { ageOf, shapePath, type Stage } from './stage.js';

const LEAST_GRID_PITCH = 24;
const SEARCH_SECONDS = 0.5;
const MOST_SEARCHES = 24;

export function paintGrid(context: Context, { camera, ink }: Stage): void {
  const step = roundStep(LEAST_GRID_PITCH / camera.scale);
  const pitch = step * camera.scale;
  const origin = camera.toCanvas({ x: 0, y: 0 });
  context.fillStyle = ink.grid;
  for (let x = origin.x % pitch; x < camera.width; x += pitch) context.fillRect(Math.round(x), 0, 1, camera.height);
  for (let y = origin.y % pitch; y < camera.height; y += pitch) context.fillRect(0, Math.round(y), camera.width, 1);

  const [right, y] = [camera.width - 12, 18];
  context.fillStyle = ink.muted;
  context.fillRect(right - pitch, y, pitch, 1);
  for (const x of [right - pitch, right - 1]) context.fillRect(x, y - 3, 1, 4);
  context.font = font(10);
  context.fillText(t.arena.metres(Number(step.toPrecision(1))), right - pitch / 2, y - 8);
}

export function paintZone(context: Context, stage: Stage, zone: ArenaZone): void {
  const { color, icon } = styleOf('effect', zone);
  const isArea = zone.kind === 'area';
  context.beginPath();
  shapePath(context, stage.camera, zone.shape);
  if (isArea || !stage.crowded) wash(context, color, isArea ? 0.15 : 0.045);
  context.globalAlpha = isArea || zone.name === stage.lit ? 0.9 : 0.5;
  context.lineDashOffset = stage.calm ? 0 : -stage.seconds * 10;
  outline(context, color, isArea && !stage.crowded ? 1.5 : 1, isArea || stage.crowded ? [] : [5, 6]);
  context.lineDashOffset = 0;
  if (isArea && !stage.crowded) {
    const { x, y } = stage.camera.toCanvas(zone.shape);
    context.globalAlpha = 0.35;
    drawIcon(context, icon, x, y, 22, color);
  }
  context.globalAlpha = 1;
}

export function labelAreas(context: Context, { frame, camera, crowded }: Stage, labels: Labels): void {
  context.font = font(10, 600);
  for (const { kind, name, look, shape } of crowded ? [] : frame.zones) {
    const { x, y } = camera.toCanvas(shape);
    const reach = shape.kind === 'circle' ? shape.radius * camera.scale : 18;
    if (kind === 'area') labels.write(lastPart(name), colorOf(name, look), { x, y: y - reach }, { x, y: y + reach });
  }
}

export function paintSearches(context: Context, stage: Stage): void {
  const searches = stage.frame.flashes.filter(({ shape, tick }) => shape && ageOf(stage, tick) < SEARCH_SECONDS);
  for (const { shape, tick, unit, text, look } of searches.slice(-MOST_SEARCHES)) {
    if (!shape) continue;
    const color = text || look.color ? colorOf(text, look) : unitStyle(stage.roster, unit).color;
    context.globalAlpha = 1 - ageOf(stage, tick) / SEARCH_SECONDS;
    context.beginPath();
    shapePath(context, stage.camera, shape);
    if (!stage.crowded) wash(context, color, 0.16);
    outline(context, color, stage.crowded ? 1 : 1.5);
  }
  context.globalAlpha = 1;
}

/** The ground that a unit covers. It is at the unit's true place, which its token may have been nudged from. */
export function paintSize(context: Context, stage: Stage, unit: ArenaUnit): void {
  if (unit.radius <= 0 || !unit.alive) return;
  const { x, y } = stage.camera.toCanvas(unit);
  const { color } = unitStyle(stage.roster, unit.unit);
  circle(context, x, y, unit.radius * stage.camera.scale);
  wash(context, color, 0.13);
  context.globalAlpha = 0.5;
  outline(context, color);
  context.globalAlpha = 1;
}

/** A walk is a dotted path; a dash or a knockback is an arrow, with a streak behind. */
export function paintMotion(context: Context, stage: Stage, unit: ArenaUnit): void {
  if (unit.motion === 'still' || (unit.motion === 'walk' && stage.crowded)) return;
  const { camera, ink } = stage;
  const [from, to] = [camera.toCanvas(unit), camera.toCanvas({ x: unit.toX, y: unit.toY })];
  const color = unit.motion === 'pushed' ? ink.warn : unitStyle(stage.roster, unit.unit).color;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  context.save();
  context.translate(from.x, from.y);
  context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  context.strokeStyle = color;
  context.lineCap = 'round';
  context.lineWidth = 1.5;
  context.globalAlpha = unit.motion === 'walk' ? 0.4 : 0.8;
  context.setLineDash(unit.motion === 'walk' ? [1, 6] : []);
  line(context, length, 0, 0, 0);
  if (unit.motion !== 'walk') {
    for (const side of [-4, 4]) line(context, length - 6, side, length, 0);
    for (const step of [3, 2, 1]) {
      circle(context, -step * camera.tokenRadius * 0.75, 0, camera.tokenRadius * (1 - step * 0.14));
      wash(context, color, 0.45 - step * 0.11);
    }
  }
  context.restore();
}
