/** A run boiled down to figures that can be set beside another run's. It runs in the worker, and only adds up the trace. */
import type { Lane, LaneData, Run } from '#engine';
import { POINT } from '#engine/lanes';
import { eventPages } from './event-pages.js';
import { eachBar, eachMark } from '../records.js';
import type { Figure } from '../../features/compare/moves.js';

type Add = (unit: number | null, kind: Figure['kind'], name: string, value: number) => void;

export function digest(run: Run): Figure[] {
  const { units, measures, expectations, lastTick, tickRate } = run.summary();
  const figures = new Map<string, Figure>();
  const add: Add = (index, kind, name, value) => {
    const unit = index === null ? '' : (units[index]?.name ?? '');
    const key = `${unit}\n${kind}\n${name}`;
    figures.set(key, { key, unit, kind, name, value: value + (figures.get(key)?.value ?? 0) });
  };

  for (const { name, value } of measures) add(null, 'measure', name, value);
  for (const { passed } of expectations) add(null, 'checks', '', Number(passed));
  addHealth(run, tickRate, add);
  units.forEach((_, unit) => {
    for (const { name, current } of run.unitAt(unit, lastTick).attributes) add(unit, 'final', name, current);
  });
  run.lanes().forEach((lane, index) => addLane(lane, run.laneData(index), lastTick, tickRate, add));
  return [...figures.values()];
}

function addHealth(run: Run, tickRate: number, add: Add): void {
  const died = new Set<number>();
  for (const page of eventPages(run, run.findEvents({ kinds: ['Damage', 'Heal', 'Death'] }).ids)) {
    for (const { kind, unit, other, amount, tick } of page) {
      if (unit === null) continue;
      if (kind === 'Damage' && other !== null) add(other, 'dealt', '', amount);
      if (kind !== 'Death') add(unit, kind === 'Heal' ? 'healed' : 'taken', '', amount);
      else if (!died.has(unit)) add(unit, 'death', '', tick / tickRate);
      if (kind === 'Death') died.add(unit);
    }
  }
}

function addLane({ unit, kind, name }: Lane, data: LaneData, lastTick: number, tickRate: number, add: Add): void {
  if (kind === 'attribute') {
    const values = data.points.filter((_, at) => at % POINT.size === POINT.current).sort();
    add(unit, 'lowest', name, values[0] ?? 0);
    add(unit, 'highest', name, values.at(-1) ?? 0);
  }
  // Instances overlap, and time under two at once counts once.
  let countedTo = 0;
  eachBar(data, 0, lastTick, (bar) => {
    if (bar.kind === 'cast') add(unit, 'casts', name, 1);
    const to = Math.min(bar.to, lastTick);
    if (bar.kind !== 'effect' || to <= countedTo) return;
    add(unit, 'uptime', name, (to - Math.max(bar.from, countedTo)) / tickRate);
    countedTo = to;
  });
  eachMark(data, 0, lastTick, (mark) => {
    if (mark.kind === 'failed') add(unit, 'failures', name, 1);
  });
}
