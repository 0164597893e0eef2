/** What lies under the pointer in the arena, and how to say so. */
import type { ArenaUnit } from '#engine';
import { brief } from '../../base/text/format.js';
import { t } from '../../base/text/index.js';
import { distance, type Point } from '../../ui/gestures.js';
import type { Tip } from '../../ui/overlays.svelte.js';
import { shapePath, spotOf, type Stage } from './stage.js';

const REACH = 6;

const tester = new OffscreenCanvas(1, 1).getContext('2d');

export function unitAt(stage: Stage, at: Point): ArenaUnit | undefined {
  const { frame, camera } = stage;
  const away = (unit: ArenaUnit) => distance(spotOf(stage, unit), at);
  return frame.units.filter((unit) => away(unit) <= camera.tokenRadius + REACH).sort((a, b) => away(a) - away(b))[0];
}

export function unitTip({ run }: Stage, { unit, x, y, alive, bars, shield, casting, effects }: ArenaUnit): Tip {
  const lines = [
    alive ? '' : t.arena.dead,
    ...bars.map(({ name, current, max }) => `${name} ${brief(current)}${max === null ? '' : ` / ${brief(max)}`}`),
    shield > 0 ? t.arena.shield(brief(shield)) : '',
    casting.length > 0 ? t.arena.casting(casting.join(', ')) : '',
    effects.map(({ name, stacks }) => (stacks > 1 ? `${name} ${t.times(stacks)}` : name)).join(', '),
    `[${brief(x)}, ${brief(y)}]`,
  ];
  return {
    title: `${run.unitName(unit)} · ${t.arena.team(run.units[unit]?.team ?? '')}`,
    lines: lines.filter(Boolean),
  };
}

/** A projectile, else an area, else an aura. */
export function thingAt({ run, frame, camera }: Stage, at: Point): { tip: Tip; event: number | null } | undefined {
  const projectile = frame.projectiles.find((it) => distance(camera.toCanvas(it), at) <= 2 * REACH);
  const zones = frame.zones.filter(({ shape }) => {
    const path = new Path2D();
    shapePath(path, camera, shape);
    return tester?.isPointInPath(path, at.x, at.y);
  });
  const zone = zones.findLast(({ kind }) => kind === 'area') ?? zones.at(-1);
  const thing = projectile ? { ...projectile, kind: 'projectile' as const } : zone;
  if (!thing) return undefined;
  const lines = [t.arena.owned(t.arena.of[thing.kind], run.unitName(thing.owner))];
  return { tip: { title: thing.name, lines }, event: thing.event };
}
