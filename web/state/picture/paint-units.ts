/** Units: a token in the team's colour and shape, with its name and bars above and its casts and effects below. */
import { FastForward, Hourglass, Pause, Skull } from 'lucide';
import type { ArenaUnit } from '#engine';
import { colorOf } from '../views/colors.js';
import { circle, drawIcon, font, outline, pill, rimmedText, TURN, wash, type Context } from '../../base/look/paint.js';
import { styleOf, unitStyle } from '../views/style.js';
import { lastPart } from '../../base/text/format.js';
import type { Point } from '../../ui/gestures.js';
import { clamp } from '../../base/math.js';
import { canvasAngle } from './camera.js';
import type { Labels } from './labels.js';
import { nameOf } from './roster.js';
import { stamp } from './sprites.js';
import { ageOf, type Stage } from './stage.js';
import { groupBy } from '../../base/group-by.js';

const SUMMON_SIZE = 0.75;
const HIDDEN_OPACITY = 0.4;
const MOST_BARS = 3;
const MOST_EFFECT_ICONS = 5;
const EFFECT_PITCH = 15;
/** For how long a health bar shows what was just lost. */
const LOSS_SECONDS = 0.45;

export interface Plate {
  readonly unit: ArenaUnit;
  readonly above: Point;
  readonly below: Point;
}

export function radiusOf({ roster, camera }: Stage, unit: number): number {
  return camera.tokenRadius * (roster.unit(unit)?.owner === null ? 1 : SUMMON_SIZE);
}

function tokenPath(context: Context, { x, y }: Point, radius: number, corners: number): void {
  if (corners === 0) return circle(context, x, y, radius);
  context.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = (TURN * corner) / corners;
    const reach = radius * (1 + 0.7 / corners);
    context.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  context.closePath();
}

function paintFacing(context: Context, { x, y }: Point, radius: number, facing: number, color: string): void {
  const angle = canvasAngle(facing);
  context.beginPath();
  context.arc(x, y, radius + 1.5, angle - 0.42, angle + 0.42);
  context.lineTo(x + Math.cos(angle) * (radius * 1.3 + 4), y + Math.sin(angle) * (radius * 1.3 + 4));
  wash(context, color, 1);
}

function paintBody(context: Context, stage: Stage, { unit, alive, facing }: ArenaUnit, at: Point): void {
  const { color, icon, corners } = unitStyle(stage.roster, unit);
  const { ink } = stage;
  const radius = radiusOf(stage, unit);
  if (alive) paintFacing(context, at, radius, facing, color);
  tokenPath(context, at, radius, corners);
  outline(context, ink.canvas, 3);
  wash(context, alive ? color : ink.line, 1);
  if (radius >= 7) drawIcon(context, alive ? icon : Skull, at.x, at.y, radius * 1.25, alive ? ink.canvas : ink.muted);
}

function paintPlainBody(context: Context, stage: Stage, { unit, alive }: ArenaUnit, at: Point): void {
  const { color, corners } = unitStyle(stage.roster, unit);
  const [fill, radius] = [alive ? color : stage.ink.line, radiusOf(stage, unit)];
  stamp(context, `${fill} ${corners}`, at, radius * 1.25, (on) => {
    tokenPath(on, { x: 0, y: 0 }, radius, corners);
    wash(on, fill, 1);
  });
}

/** A dial around it, with a badge that says whether its time is stopped, slow or fast. */
function paintClock(context: Context, stage: Stage, { unit, timeScale }: ArenaUnit, at: Point): void {
  const { ink } = stage;
  const radius = radiusOf(stage, unit) + 6;
  circle(context, at.x, at.y, radius);
  if (timeScale === 0) wash(context, ink.canvas, 0.4);
  outline(context, ink.ink, 2, [1.5, (TURN * radius) / 12 - 1.5]);
  if (stage.crowded) return;
  const [x, y] = [at.x - radius - 3, at.y];
  circle(context, x, y, 7);
  wash(context, ink.canvas, 1);
  drawIcon(context, timeScale === 0 ? Pause : timeScale < 1 ? Hourglass : FastForward, x, y, 10.5, ink.ink);
}

export function paintToken(context: Context, stage: Stage, unit: ArenaUnit, at: Point): void {
  const { ink } = stage;
  const radius = radiusOf(stage, unit.unit);
  if (unit.unit === stage.selectedUnit) {
    circle(context, at.x, at.y, radius + 8);
    wash(context, ink.accent, 0.14);
    outline(context, ink.accent, 1.5);
  }
  if (unit.isHidden) context.globalAlpha = HIDDEN_OPACITY;
  if (stage.crowded) paintPlainBody(context, stage, unit, at);
  else paintBody(context, stage, unit, at);
  context.globalAlpha = 1;
  if (unit.timeScale !== 1 && unit.alive) paintClock(context, stage, unit, at);
  if (unit.shield > 0) {
    circle(context, at.x, at.y, radius + 5);
    wash(context, colorOf('shield'), 0.16);
    outline(context, colorOf('shield'), 1.5);
  }
  const [cast] = unit.casting;
  if (cast !== undefined && !stage.crowded) {
    const turned = stage.calm ? 0 : stage.seconds * 9 * unit.timeScale;
    context.beginPath();
    context.arc(at.x, at.y, radius + 4, turned, turned + TURN * 0.7);
    outline(context, colorOf(cast), 2);
  }
}

/** Only where the pinned run differs. */
export function paintGhost(context: Context, stage: Stage, unit: ArenaUnit): void {
  const name = stage.ghost && nameOf(stage.ghost.roster, unit.unit);
  const twin = stage.frame.units.find((it) => nameOf(stage.roster, it.unit) === name);
  if (twin?.x === unit.x && twin.y === unit.y && twin.alive === unit.alive) return;
  const { x, y } = stage.camera.toCanvas(unit);
  circle(context, x, y, stage.camera.tokenRadius + 2);
  outline(context, stage.ink.muted, 1, [3, 3]);
}

/** Drawn after every token, so that no token hides a neighbour's bars. Returns where its labels may go. */
export function paintPlate(context: Context, stage: Stage, labels: Labels, unit: ArenaUnit, at: Point): Plate {
  const radius = radiusOf(stage, unit.unit);
  const top = unit.alive ? paintBars(context, stage, unit, { x: at.x, y: at.y - radius - 5 }, radius) : at.y - radius;
  const hasIcons = unit.statuses.length + unit.effects.length > 0 && !stage.crowded;
  const bottom = at.y + radius + (hasIcons ? EFFECT_PITCH + 4 : 3);
  if (hasIcons) paintEffects(context, stage, unit, { x: at.x, y: at.y + radius + 11 });
  if (unit.alive) labels.reserve({ x: at.x, y: (top + bottom) / 2, width: radius * 2.4, height: bottom - top - 4 });
  return { unit, above: { x: at.x, y: top - 7 }, below: { x: at.x, y: bottom + 7 } };
}

/** Names first, the selected unit's and then those of the living; casts take what room is left. */
export function paintLabels(context: Context, stage: Stage, labels: Labels, plates: readonly Plate[]): void {
  const { roster, ink, selectedUnit, crowded } = stage;
  const rank = ({ unit }: Plate) => (unit.unit === selectedUnit ? 0 : unit.alive ? 1 : 2);
  const named = plates.filter(
    ({ unit }) => unit.unit === selectedUnit || (!crowded && roster.unit(unit.unit)?.owner === null),
  );
  context.font = font(10.5, 600);
  for (const { unit, above, below } of named.sort((a, b) => rank(a) - rank(b))) {
    labels.write(nameOf(roster, unit.unit), unit.alive ? ink.ink : ink.muted, above, below);
  }
  context.font = font(10, 600);
  for (const { unit, below } of named) {
    const cast = unit.casting.at(-1);
    if (cast !== undefined) labels.write(lastPart(cast), colorOf(cast), below);
  }
}

/** Stacks health, and the resources that move during the run, upward from `bottom`. Returns their top. */
function paintBars(context: Context, stage: Stage, unit: ArenaUnit, bottom: Point, radius: number): number {
  const width = Math.round(radius * 2.9);
  const left = Math.round(bottom.x - width / 2);
  const bars = unit.bars
    .slice(0, stage.crowded ? 1 : undefined)
    .filter(({ current, max }, index) => index === 0 || current !== max)
    .slice(0, MOST_BARS);
  const top = Math.round(bottom.y) - 2 - bars.length * 3;
  const fill = (color: string, share: number, y: number, height: number) => {
    context.fillStyle = color;
    context.fillRect(left, y, Math.ceil(width * clamp(share, 0, 1)), height);
  };
  bars.forEach(({ name, current, max }, index) => {
    const [y, height] = index === 0 ? [top, 4] : [top + 2 + index * 3, 2];
    const whole = max ?? current;
    fill(stage.ink.line, 1, y, height);
    if (index === 0 && !stage.crowded) fill(stage.ink.ink, (current + recentLoss(stage, unit.unit)) / whole, y, height);
    fill(index === 0 ? unitStyle(stage.roster, unit.unit).color : colorOf(name), current / whole, y, height);
    if (index === 0 && unit.shield > 0) fill(colorOf('shield'), unit.shield / whole, y - 3, 2);
  });
  return top - (unit.shield > 0 ? 2 : 0);
}

function recentLoss(stage: Stage, unit: number): number {
  const blows = stage.frame.flashes.filter((flash) => flash.kind === 'damage' && flash.unit === unit);
  return blows.reduce((sum, { amount, tick }) => sum + amount * Math.max(0, 1 - ageOf(stage, tick) / LOSS_SECONDS), 0);
}

function paintEffects(context: Context, stage: Stage, unit: ArenaUnit, middle: Point): void {
  const { ink } = stage;
  const groups = [...groupBy([...unit.statuses, ...unit.effects], ({ name }) => name).values()].slice(
    0,
    MOST_EFFECT_ICONS,
  );
  groups.forEach((instances, index) => {
    const [first] = instances;
    if (!first) return;
    const { color, icon } = styleOf('effect', first);
    const active = instances.some((effect) => effect.active);
    const stacks = instances.reduce((sum, effect) => sum + effect.stacks, 0);
    const x = middle.x + (index - (groups.length - 1) / 2) * EFFECT_PITCH;
    pill(context, x - 7, middle.y - 7, 14, 14);
    wash(context, ink.canvas, 0.9);
    if (active) wash(context, color, 0.24);
    if (!active || first.name === stage.lit) outline(context, active ? ink.accent : ink.muted, 1, active ? [] : [2, 2]);
    drawIcon(context, icon, x, middle.y, 10.5, active ? color : ink.muted);
    context.font = font(9, 700);
    if (stacks > 1) rimmedText(context, String(stacks), x + 5, middle.y + 6, ink.ink, ink.canvas);
  });
}
