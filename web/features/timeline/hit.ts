/** What lies under the pointer in the timeline, and how to say so. */
import type { Lane } from '#engine';
import { t } from '../../base/text/index.js';
import type { Point } from '../../ui/gestures.js';
import { clamp } from '../../base/math.js';
import type { Tip } from '../../ui/overlays.svelte.js';
import { boxOf } from './paint-bars.js';
import { ghostData, healthBand, healthOf, tracksOf, type Track } from './paint-rows.js';
import { eachBar, eachMark, valueAt, type Bar } from '../../engine/records.js';
import { rowsWithin, type LaneRow, type Row, type UnitRow } from './rows.js';
import type { Band, Scene } from './scene.js';

export interface Hit {
  readonly row: Row;
  readonly tick: number;
  readonly lane?: Lane;
  /** The event behind a bar or a mark. */
  readonly event?: number;
  /** An attribute's value there. */
  readonly value?: number;
  readonly tip: Tip | null;
}

type Found = Omit<Hit, 'row'>;

const REACH = 6;

export function hitAt(scene: Scene, rows: readonly Row[], at: Point): Hit | null {
  const [row] = rowsWithin(rows, at.y, at.y);
  if (!row) return null;
  const tick = clamp(Math.round(scene.scale.tick(at.x)), 0, scene.run.summary.lastTick);
  if ('index' in row && row.lane.kind === 'attribute') return { row, ...valueHit(scene, row, tick) };
  const tracks = tracksOf(scene, row);
  const found =
    (row.lane ? undefined : deathHit(scene, row.unit, at)) ??
    tracks.map((track) => markHit(scene, track, at)).find(Boolean) ??
    tracks.map((track) => barHit(scene, track, at, tick)).findLast(Boolean);
  return { row, ...(found ?? (row.lane ? { tick, lane: row.lane, tip: null } : unitHit(scene, row, at, tick))) };
}

/** A closed unit's health, or else a moment at which it casts nothing. */
function unitHit(scene: Scene, row: UnitRow, at: Point, tick: number): Found {
  const { run } = scene;
  const health = row.open || !covers(healthBand(row), at.y) ? undefined : healthOf(run, row.unit);
  if (health) return valueHit(scene, health, tick);
  const lines = [t.seconds(run.seconds(tick)), t.timeline.clickForWhy];
  return { tick, tip: row.open ? null : { title: run.unitName(row.unit), lines } };
}

function covers(band: Band | null, y: number): band is Band {
  return band !== null && y >= band.top - 2 && y <= band.top + band.height + 2;
}

function deathHit({ run, scale }: Scene, unit: number, at: Point): Found | undefined {
  const death = run.data.deaths.find((it) => it.unit === unit && Math.abs(scale.x(it.tick) - at.x) <= REACH + 2);
  return death && { tick: death.tick, event: death.id, tip: { title: t.seconds(run.seconds(death.tick)) } };
}

function markHit({ run, scale }: Scene, { lane, index, place }: Track, at: Point): Found | undefined {
  const data = run.laneData(index);
  let found: Found | undefined;
  let nearest = Infinity;
  if (!data) return undefined;
  eachMark(data, scale.tick(at.x - REACH), scale.tick(at.x + REACH), (mark) => {
    const away = Math.abs(scale.x(mark.tick) - at.x);
    if (away > nearest || !covers(place(mark), at.y)) return;
    nearest = away;
    const lines = [t.seconds(run.seconds(mark.tick))];
    found = {
      tick: mark.tick,
      lane,
      event: mark.event,
      tip: { title: titled(lane, t.timeline.marks[mark.kind]), lines },
    };
  });
  return found;
}

function barHit(scene: Scene, { lane, index, place }: Track, at: Point, tick: number): Found | undefined {
  const { run, scale } = scene;
  const data = run.laneData(index);
  let found: Found | undefined;
  if (!data) return undefined;
  eachBar(data, scale.tick(at.x - REACH), scale.tick(at.x + REACH), (bar) => {
    const band = place(bar);
    if (!covers(band, at.y) || (found && bar.kind === 'granted')) return;
    const { left, width } = boxOf(bar, scale, band);
    if (at.x < left - 2 || at.x > left + width + 2) return;
    const within = clamp(tick, bar.from, Math.max(bar.from, bar.to - 1));
    found = { tick: within, lane, event: bar.event, tip: barTip(scene, lane, bar) };
  });
  return found;
}

function titled(lane: Lane, what: string): string {
  return `${lane.name} · ${what}`;
}

function barTip({ run }: Scene, lane: Lane, { kind, from, to, count, label }: Bar): Tip {
  const { stacks, grants, charges, span, openSpan, bars } = t.timeline;
  const counts: Partial<Record<Bar['kind'], string>> = {
    effect: stacks(count),
    inactive: stacks(count),
    tag: grants(count),
    charges: charges(count),
  };
  const when = to > run.summary.lastTick ? openSpan(run.seconds(from)) : span(run.seconds(from), run.seconds(to));
  return { title: titled(lane, bars[kind]), lines: [label, when, counts[kind] ?? ''].filter(Boolean) };
}

function valueHit(scene: Scene, { lane, index }: Pick<LaneRow, 'lane' | 'index'>, tick: number): Found {
  const { run, ghost } = scene;
  const value = valueAt(run.laneData(index), tick);
  if (!value) return { tick, lane, tip: null };
  const pinned = ghost && valueAt(ghostData(scene, lane), ghost.run.tickAt(run.seconds(tick)));
  const exact = run.exactReading(lane.name, value.current);
  const lines = [
    t.seconds(run.seconds(tick)),
    exact ? t.watcher.exactly(exact) : '',
    value.base === value.current ? '' : t.timeline.base(run.reading(lane.name, value.base)),
    pinned ? t.timeline.pinned(run.reading(lane.name, pinned.current)) : '',
    t.watcher.valueHint,
  ];
  const tip = { title: `${lane.name} ${run.reading(lane.name, value.current)}`, lines: lines.filter(Boolean) };
  return { tick, lane, value: value.current, tip };
}
