/** What flies and flashes: projectiles, blows, and the bursts of hits, cues and deaths. */
import type { ArenaFlash, ArenaProjectile } from '#engine';
import { colorOf, damageColor } from '../views/colors.js';
import { circle, outline, TURN, wash, type Context } from '../../base/look/paint.js';
import type { Point } from '../../ui/gestures.js';
import { clamp } from '../../base/math.js';
import { canvasAngle } from './camera.js';
import { radiusOf } from './paint-units.js';
import { ageOf, type Stage } from './stage.js';

const BURST_SECONDS = { damage: 0.25, heal: 0.4, cue: 0.45, death: 0.9 } as const;

export function paintProjectile(context: Context, stage: Stage, projectile: ArenaProjectile): void {
  const { x, y } = stage.camera.toCanvas(projectile);
  const color = colorOf(projectile.name, projectile.look);
  const size = clamp(stage.camera.tokenRadius * 0.34, 2, 5);
  context.save();
  context.translate(x, y);
  context.rotate(canvasAngle(projectile.heading));
  for (const length of stage.crowded ? [5] : [9, 5.5, 3]) {
    context.beginPath();
    context.moveTo(0, -size);
    context.lineTo(-size * length, 0);
    context.lineTo(0, size);
    wash(context, color, 0.3);
  }
  if (!stage.crowded) {
    circle(context, 0, 0, Math.max(size * 2.1, projectile.radius * stage.camera.scale));
    wash(context, color, 0.2);
    if (projectile.radius > 0) outline(context, color);
  }
  circle(context, 0, 0, size);
  wash(context, color, 1);
  context.restore();
}

export function colorOfFlash({ ink }: Stage, { kind, text, look }: ArenaFlash): string {
  const fixed: Partial<Record<ArenaFlash['kind'], string>> = {
    heal: ink.good,
    absorb: colorOf('shield'),
    failed: ink.bad,
    death: ink.ink,
    missed: ink.muted,
  };
  return fixed[kind] ?? (kind === 'damage' ? damageColor : colorOf)(text, look);
}

/** A ring that spreads and fades, with sparks for a blow or a death. */
function paintBurst(context: Context, stage: Stage, flash: ArenaFlash, at: Point): void {
  if (!(flash.kind in BURST_SECONDS)) return;
  const progress = ageOf(stage, flash.tick) / BURST_SECONDS[flash.kind as keyof typeof BURST_SECONDS];
  if (progress >= 1) return;
  const spread = stage.calm ? 0.3 : 1 - (1 - progress) ** 2;
  const radius = radiusOf(stage, flash.unit) + 2 + spread * (flash.kind === 'death' ? 34 : 10);
  context.globalAlpha = (1 - progress) * (flash.kind === 'cue' ? 0.5 : 0.9);
  if (flash.kind === 'damage' || flash.kind === 'death') {
    context.beginPath();
    for (let spark = 0; spark < 7; spark++) {
      const angle = flash.event + (TURN * spark) / 7;
      context.moveTo(at.x + Math.cos(angle) * radius, at.y + Math.sin(angle) * radius);
      context.lineTo(at.x + Math.cos(angle) * (radius + 5), at.y + Math.sin(angle) * (radius + 5));
    }
  } else circle(context, at.x, at.y, radius);
  outline(context, colorOfFlash(stage, flash), 1.5);
}

export function paintBursts(context: Context, stage: Stage): void {
  for (const flash of stage.frame.flashes) {
    const at = stage.spots.get(flash.unit);
    if (at && (!stage.crowded || flash.kind === 'death')) paintBurst(context, stage, flash, at);
  }
  context.globalAlpha = 1;
}
