/** What lies under the pointer in the arena, and how to say so. */
import type { ArenaUnit } from '#engine';
import { brief } from '../../base/text/format.js';
import { t } from '../../base/text/index.js';
import { distance, type Point } from '../../ui/gestures.js';
import type { Tip } from '../../ui/overlays.svelte.js';
import { nameOf } from './roster.js';
import { shapePath, spotOf, type Stage } from './stage.js';
import { WALL_WIDTH, wallPath } from './paint-walls.js';

const REACH = 6;

const tester = new OffscreenCanvas(1, 1).getContext('2d');

export function unitAt(stage: Stage, at: Point): ArenaUnit | undefined {
  const { frame, camera } = stage;
  const away = (unit: ArenaUnit) => distance(spotOf(stage, unit), at);
  return frame.units.filter((unit) => away(unit) <= camera.tokenRadius + REACH).sort((a, b) => away(a) - away(b))[0];
}

export function unitTip({ roster }: Stage, shown: ArenaUnit): Tip {
  const { unit, x, y, alive, bars, shield, casting, effects, statuses, radius, timeScale, isHidden } = shown;
  const lines = [
    alive ? '' : t.arena.dead,
    ...bars.map(({ name, current, max }) => `${name} ${brief(current)}${max === null ? '' : ` / ${brief(max)}`}`),
    shield > 0 ? t.arena.shield(brief(shield)) : '',
    casting.length > 0 ? t.arena.casting(casting.join(', ')) : '',
    timeScale === 1 ? '' : timeScale === 0 ? t.arena.stopped : t.arena.clock(brief(timeScale)),
    isHidden ? t.arena.hidden : '',
    [...statuses, ...effects].map(({ name, stacks }) => (stacks > 1 ? `${name} ${t.times(stacks)}` : name)).join(', '),
    radius > 0 ? t.arena.radius(brief(radius)) : '',
    `[${brief(x)}, ${brief(y)}]`,
  ];
  return {
    title: `${nameOf(roster, unit)} · ${t.arena.team(roster.unit(unit)?.team ?? '')}`,
    lines: lines.filter(Boolean),
  };
}

interface Found {
  readonly tip: Tip;
  readonly event: number | null;
}

function wallAt(stage: Stage, at: Point): Found | undefined {
  if (tester) tester.lineWidth = WALL_WIDTH + REACH;
  const wall = stage.frame.walls.find((it) => {
    const path = new Path2D();
    wallPath(path, stage, it);
    return tester?.isPointInStroke(path, at.x, at.y);
  });
  if (!wall) return undefined;
  const title =
    wall.owner === null ? t.arena.of.wall : t.arena.owned(t.arena.of.wall, nameOf(stage.roster, wall.owner));
  const lines = [`[${brief(wall.x)}, ${brief(wall.y)}] – [${brief(wall.toX)}, ${brief(wall.toY)}]`];
  return { tip: { title, lines }, event: wall.event };
}

/** A wall, else a projectile, else an area, else an aura. */
export function thingAt(stage: Stage, at: Point): Found | undefined {
  return wallAt(stage, at) ?? ownedAt(stage, at);
}

function ownedAt({ roster, frame, camera }: Stage, at: Point): Found | undefined {
  const projectile = frame.projectiles.find((it) => distance(camera.toCanvas(it), at) <= 2 * REACH);
  const zones = frame.zones.filter(({ shape }) => {
    const path = new Path2D();
    shapePath(path, camera, shape);
    return tester?.isPointInPath(path, at.x, at.y);
  });
  const zone = zones.findLast(({ kind }) => kind === 'area') ?? zones.at(-1);
  const thing = projectile ? { ...projectile, kind: 'projectile' as const } : zone;
  if (!thing) return undefined;
  const lines = [t.arena.owned(t.arena.of[thing.kind], nameOf(roster, thing.owner))];
  return { tip: { title: thing.name, lines }, event: thing.event };
}
