/** What the camera should have in view. */
import type { ArenaBounds, ArenaFrame, ArenaProjectile, ArenaUnit } from '#engine';
import { distance, type Point } from '../../ui/gestures.js';

/** Lengths are in metres. Whoever stands this near a fighter is part of the scene. */
const BYSTANDERS_WITHIN = 9;
/** An area that covers the whole map would shrink everyone to a dot. */
const MOST_AREA_REACH = 8;
/** The cosine of how far off its path a shot's mark may stand. */
const IN_THE_PATH = 0.97;
/** Each is tested against every unit, in every frame. */
const MOST_SHOTS = 20;

export function boxAround(points: readonly Point[], room = 0): ArenaBounds {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    minX: Math.min(...xs) - room,
    minY: Math.min(...ys) - room,
    maxX: Math.max(...xs) + room,
    maxY: Math.max(...ys) + room,
  };
}

export function cornersOf({ minX, minY, maxX, maxY }: ArenaBounds): Point[] {
  return [
    { x: minX, y: minY },
    { x: maxX, y: maxY },
  ];
}

export function nearest(from: Point, units: readonly ArenaUnit[]): ArenaUnit | undefined {
  return units.reduce<ArenaUnit | undefined>(
    (best, unit) => (best && distance(from, best) <= distance(from, unit) ? best : unit),
    undefined,
  );
}

/** Whom a shot is flying at. One that will hit nobody is left to fly out of the picture. */
function markOf(shot: ArenaProjectile, living: readonly ArenaUnit[]): ArenaUnit | undefined {
  const heading = (shot.heading * Math.PI) / 180;
  const ahead = ({ x, y }: Point) => (x - shot.x) * Math.cos(heading) + (y - shot.y) * Math.sin(heading);
  const inPath = living.filter((unit) => unit.unit !== shot.owner && ahead(unit) >= IN_THE_PATH * distance(shot, unit));
  return nearest(shot, inPath);
}

/** The units that act in this frame, or are acted on. */
export function busyUnits({ units, projectiles, flashes }: ArenaFrame): number[] {
  const living = units.filter(({ alive }) => alive);
  return [
    ...living.filter(({ casting, motion }) => casting.length > 0 || motion !== 'still').map(({ unit }) => unit),
    ...flashes.filter(({ kind }) => kind !== 'lastingCue').map(({ unit }) => unit),
    ...projectiles.slice(0, MOST_SHOTS).flatMap((shot) => [shot.owner, markOf(shot, living)?.unit ?? shot.owner]),
  ];
}

/** The fighters, those beside them, and the areas on the ground. While nobody fights, everyone. */
export function fightBox({ units, zones }: ArenaFrame, isFighting: (unit: number) => boolean): ArenaBounds {
  const fighters = units.filter(({ unit }) => isFighting(unit));
  if (fighters.length === 0) return boxAround(units.length > 0 ? units : [{ x: 0, y: 0 }]);
  const { minX, minY, maxX, maxY } = boxAround(fighters, BYSTANDERS_WITHIN);
  const bystanders = units.filter(({ alive, x, y }) => alive && x >= minX && x <= maxX && y >= minY && y <= maxY);
  const areas = zones.flatMap(({ kind, shape }) => {
    const reach = Math.min(MOST_AREA_REACH, shape.kind === 'circle' ? shape.radius : 0);
    return kind === 'area' ? cornersOf(boxAround([shape], reach)) : [];
  });
  return boxAround([...fighters, ...bystanders, ...areas]);
}
