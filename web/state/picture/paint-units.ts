/** Units: a token in the team's colour and shape, which lunges, reels, flies and falls. */
import { FastForward, Hourglass, Pause, Skull } from 'lucide';
import type { ArenaUnit } from '#engine';
import { circle, drawIcon, outline, TURN, wash, type Context } from '../../base/look/paint.js';
import type { Point } from '../../ui/gestures.js';
import { theme } from '../../base/look/theme.js';
import { unitStyle } from '../views/style.js';
import { bearing, easeOut, edge, faded, glow, keyOf, light, polar, trace } from './brush.js';
import { canvasAngle } from './camera.js';
import { paintBurning, paintConditions } from './paint-conditions.js';
import { named, shade, styleOfFlash, styleOfThing, teamColorOf, upon } from './palette.js';
import { nameOf } from './roster.js';
import { paste, pasteSized } from './sprites.js';
import { ageOf, elapsedOf, flashesOf, liftOf, mainCastOf, radiusOf, type Stage } from './stage.js';

const HIDDEN_OPACITY = 0.35;
const JOLT_SECONDS = 0.22;
const CASTING_SECONDS = 0.35;
/** A token's sprite has room for its corners. */
const SPRITE_REACH = 1.3;
const ORIGIN = { x: 0, y: 0 };

type Trim = (on: Context, radius: number) => void;

/** Something that goes with a token and never changes. It is traced once for each size, within two radii of the origin. */
function pasteTrim(context: Context, key: string, at: Point, radius: number, trim: Trim): void {
  const whole = Math.round(radius);
  const size = { width: 4 * whole, height: 4 * whole };
  pasteSized(context, `${key} ${theme.name} ${whole}`, at, size, (on) => trim(on, whole));
}

function tokenPath(context: Context, radius: number, corners: number): void {
  if (corners === 0) return circle(context, 0, 0, radius);
  const reach = radius * (1 + 0.6 / corners);
  context.beginPath();
  trace(context, ...Array.from({ length: corners }, (_, it) => polar(ORIGIN, TURN * (it / corners - 0.25), reach)));
  context.closePath();
}

function paintBody(context: Context, stage: Stage, { unit, alive }: ArenaUnit, at: Point, radius: number): void {
  const { icon, corners } = unitStyle(stage.roster, unit);
  const [color, isDark] = [teamColorOf(stage, unit), theme.name === 'dark'];
  paste(context, `token ${color} ${corners} ${alive ? keyOf(icon) : 'dead'}`, at, radius * SPRITE_REACH, (on) => {
    tokenPath(on, 0.96 / SPRITE_REACH, corners);
    if (!alive) {
      wash(on, color, 0.12);
      edge(on, color, 0.06, 0.45);
      return drawIcon(on, Skull, 0, 0, 0.9, stage.ink.muted);
    }
    const sheen = on.createLinearGradient(0, -0.8, 0, 0.8);
    sheen.addColorStop(0, shade(color, isDark ? 72 : 60));
    sheen.addColorStop(1, shade(color, isDark ? 52 : 42));
    edge(on, stage.ink.canvas, 0.2);
    on.fillStyle = sheen;
    on.fill();
    edge(on, shade(color, isDark ? 84 : 34), 0.06);
    drawIcon(on, icon, 0, 0, 0.9, upon(color));
  });
}

function paintFacing(context: Context, at: Point, radius: number, facing: number, color: string): void {
  const angle = canvasAngle(facing);
  const corner = (turn: number, reach: number) => polar(at, angle + turn, radius * reach);
  context.beginPath();
  trace(context, corner(0.3, 1.2), corner(0, 1.55), corner(-0.3, 1.2), corner(0, 1.28));
  wash(context, color, 1);
}

/** From 1 down to 0 after the latest blow that it took. */
function smartOf(stage: Stage, unit: number): number {
  const blow = flashesOf(stage, unit).findLast(({ kind, amount }) => kind === 'damage' && amount > 0);
  return blow ? Math.max(0, 1 - ageOf(stage, blow.tick) / JOLT_SECONDS) : 0;
}

/** It reels away from a blow, and lunges with its own. */
function joltedSpot(stage: Stage, unit: number, at: Point): Point {
  if (stage.calm || stage.crowded) return at;
  const blow = stage.frame.flashes.findLast(
    (it) => it.kind === 'damage' && (it.unit === unit || (it.source === unit && it.link?.kind === 'slash')),
  );
  const other = blow && stage.spots.get(blow.unit === unit ? (blow.link?.from ?? blow.source ?? -1) : blow.unit);
  if (!other || other === at) return at;
  const left = Math.max(0, 1 - ageOf(stage, blow.tick) / JOLT_SECONDS);
  return polar(at, bearing(at, other), radiusOf(stage, unit) * left ** 2 * (blow.unit === unit ? -0.3 : 0.7));
}

/** A dial around it, with a badge that says whether its time is stopped, slow or fast. */
function paintClock(context: Context, { ink, crowded }: Stage, timeScale: number, at: Point, radius: number): void {
  const icon = timeScale === 0 ? Pause : timeScale < 1 ? Hourglass : FastForward;
  pasteTrim(context, `clock ${keyOf(icon)} ${crowded}`, at, radius, (on, radius) => {
    const reach = radius * 1.4;
    circle(on, 0, 0, reach);
    if (icon === Pause) wash(on, ink.canvas, 0.4);
    outline(on, ink.ink, 2, [0.5, (TURN * reach) / 12 - 0.5]);
    if (crowded) return;
    circle(on, -reach, 0, radius * 0.5);
    wash(on, ink.canvas, 1);
    drawIcon(on, icon, -reach, 0, radius * 0.75, ink.ink);
  });
}

function bubble(on: Context, radius: number): void {
  const color = named('skyblue');
  circle(on, 0, 0, radius * 1.45);
  wash(on, color, 0.18);
  edge(on, color, radius * 0.36, 0.15);
  edge(on, color, 1.5);
  on.beginPath();
  on.arc(0, 0, radius * 1.24, -2.7, -1.9);
  edge(on, shade(color, 92), radius * 0.1);
}

/** White after a blow, and dotted while it is hidden. */
function paintOverBody(context: Context, stage: Stage, unit: ArenaUnit, at: Point, radius: number): void {
  const { corners } = unitStyle(stage.roster, unit.unit);
  faded(context, smartOf(stage, unit.unit) ** 2 * (stage.calm ? 0.3 : 0.8), () =>
    pasteTrim(context, `blow ${corners}`, at, radius, (on, radius) => {
      tokenPath(on, radius, corners);
      wash(on, '#fff', 1);
    }),
  );
  if (!unit.isHidden) return;
  const color = teamColorOf(stage, unit.unit);
  pasteTrim(context, `hidden ${corners} ${color}`, at, radius, (on, radius) => {
    tokenPath(on, radius, corners);
    outline(on, color, 1.5, [2, 5]);
  });
}

/** Power gathers while a cast winds up, and a cast that has just begun flares. A plain attack only gets its ring. */
function paintCasting(context: Context, stage: Stage, unit: ArenaUnit, at: Point, radius: number): void {
  const begun = flashesOf(stage, unit.unit).findLast(({ kind }) => kind === 'cast');
  const flare = begun ? 1 - ageOf(stage, begun.tick) / CASTING_SECONDS : 0;
  const cast = mainCastOf(unit.casts);
  if (begun && flare > 0 && !(cast?.isAttack && cast.name === begun.text))
    glow(context, at, radius * 3, styleOfFlash(stage, { ...begun, source: null }).color, flare * 0.7);
  if (!cast || (cast.isAttack && stage.busy)) return;
  const { color } = styleOfThing(stage, cast, unit.unit);
  const full = cast.timer?.total ? elapsedOf(stage, cast.timer, unit.timeScale) / cast.timer.total : undefined;
  const start = full === undefined ? stage.clock * 5 * unit.timeScale : -TURN / 4;
  if (!cast.isAttack) glow(context, at, radius * (2 + 1.4 * (full ?? 0)), color, 0.6);
  context.beginPath();
  context.arc(at.x, at.y, radius * 1.3, start, start + TURN * (full ?? 0.7));
  edge(context, color, radius * (cast.isAttack ? 0.08 : 0.15));
}

/** What lies on the floor under it: its shadow, the ground that it covers, and the ring of the selected one. */
export function paintFooting(context: Context, stage: Stage, unit: ArenaUnit, spot: Point): void {
  const { camera, ink } = stage;
  const [radius, color] = [radiusOf(stage, unit.unit), teamColorOf(stage, unit.unit)];
  const at = { x: spot.x, y: spot.y + (stage.crowded ? 0 : liftOf(camera, unit)) };
  if (unit.radius > 0 && unit.alive) {
    // At its true place, which its token may have been nudged from.
    const { x, y } = camera.toCanvas(unit);
    circle(context, x, y, unit.radius * camera.scale);
    wash(context, color, 0.1);
    edge(context, color, 1, 0.4);
  }
  if (unit.unit === stage.selectedUnit) {
    context.beginPath();
    for (let quarter = 0.5; quarter < 4; quarter++) {
      const angle = (TURN * quarter) / 4;
      trace(context, polar(at, angle - 0.4, radius * 1.7));
      context.arc(at.x, at.y, radius * 1.7, angle - 0.4, angle + 0.4);
    }
    edge(context, ink.accent, 2);
  }
  if (stage.crowded || !unit.alive || unit.isHidden) return;
  pasteTrim(context, `shadow ${color}`, at, radius, (on, radius) => {
    faded(on, 0.32, () => light(on, 2 * radius, color));
    on.beginPath();
    on.ellipse(0, radius * 0.75, radius * 0.95, radius * 0.45, 0, 0, TURN);
    wash(on, '#000', theme.name === 'dark' ? 0.45 : 0.14);
  });
}

function sizeOfBody(stage: Stage, unit: ArenaUnit): number {
  const arrival = stage.calm ? undefined : flashesOf(stage, unit.unit).findLast(({ kind }) => kind === 'arrival');
  const grown = arrival ? easeOut(0.2 + ageOf(stage, arrival.tick) / CASTING_SECONDS) : 1;
  return radiusOf(stage, unit.unit) * grown * (unit.alive ? 1 + unit.height * 0.1 : 0.8);
}

export function paintToken(context: Context, stage: Stage, unit: ArenaUnit, spot: Point): void {
  const radius = sizeOfBody(stage, unit);
  if (!unit.alive) return paintBody(context, stage, unit, spot, radius);
  const at = joltedSpot(stage, unit.unit, spot);
  const isFine = !stage.crowded;
  if (isFine) paintCasting(context, stage, unit, at, radius);
  if (isFine) paintBurning(context, stage, unit, at);
  faded(context, unit.isHidden ? HIDDEN_OPACITY : 1, () => {
    if (isFine) paintFacing(context, at, radius, unit.facing, teamColorOf(stage, unit.unit));
    paintBody(context, stage, unit, at, radius);
  });
  paintOverBody(context, stage, unit, at, radius);
  if (unit.timeScale !== 1) paintClock(context, stage, unit.timeScale, at, radius);
  if (unit.shield > 0) pasteTrim(context, 'shield', at, radius, bubble);
  if (isFine) paintConditions(context, stage, unit, at);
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
