/** The moments between ticks, so that slow motion and low tick rates glide. */
import type { ArenaFrame, ArenaUnit, ArenaZone } from '#engine';
import type { Point } from '../../ui/gestures.js';

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** The short way round. */
function turned(from: number, to: number, share: number): number {
  return from + (((((to - from) % 360) + 540) % 360) - 180) * share;
}

function blendUnit(was: ArenaUnit | undefined, unit: ArenaUnit, share: number): ArenaUnit {
  if (!was) return unit;
  const place = was.motion === 'still' && unit.motion === 'still' ? unit : between(was, unit, share);
  const facing = turned(was.facing, unit.facing, share);
  return { ...unit, x: place.x, y: place.y, facing, height: mix(was.height, unit.height, share) };
}

/** Auras may share an event. */
function zoneKey({ event, owner, name }: ArenaZone): string {
  return `${String(event)} ${owner} ${name}`;
}

/** `frame`, with its things a `share` of the way from where they were in `before`. A teleport stays a jump. */
export function blend(before: ArenaFrame, frame: ArenaFrame, share: number): ArenaFrame {
  const units = new Map(before.units.map((unit) => [unit.unit, unit]));
  for (const { kind, amount, tick, unit } of frame.flashes) {
    if (kind === 'move' && amount === 0 && tick > before.tick) units.delete(unit);
  }
  const zones = new Map(before.zones.map((zone) => [zoneKey(zone), zone.shape]));
  const shots = new Map(before.projectiles.map((shot) => [shot.event, shot]));
  return {
    ...frame,
    units: frame.units.map((unit) => blendUnit(units.get(unit.unit), unit, share)),
    zones: frame.zones.map((zone) => ({
      ...zone,
      shape: { ...zone.shape, ...between(zones.get(zoneKey(zone)) ?? zone.shape, zone.shape, share) },
    })),
    projectiles: frame.projectiles.map((shot) => ({ ...shot, ...between(shots.get(shot.event) ?? shot, shot, share) })),
  };
}
