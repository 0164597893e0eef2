/** A camera that eases after the fight. It reads no clock, so the same frames always give the same framings. */
import type { ArenaBounds, ArenaFrame, ArenaUnit } from '#engine';
import { clamp } from '../../base/math.js';
import { distance, type Point } from '../../ui/gestures.js';
import { between } from './blend.js';
import { Camera, closestScale, fit, scaleFor, type Framing } from './camera.js';
import { boxAround, busyUnits, cornersOf, fightBox, nearest } from './follow-subjects.js';
import type { Roster } from './roster.js';

/** In place of the seconds that have passed: after a seek, and with reduced motion. */
export const CUT = Infinity;

/** Time that moves on further than this between two pictures has jumped. */
const LONGEST_GLIDE_SECONDS = 1;

/** What to tell a follower, when a run's own time has moved on by so much. */
export function glideSeconds(elapsed: number, mayGlide: boolean): number {
  return mayGlide && Math.abs(elapsed) < LONGEST_GLIDE_SECONDS ? Math.max(0, elapsed) : CUT;
}

/** A unit counts as fighting for so many seconds after it last did anything. */
const MEMORY_SECONDS = 4;
/** In metres: how far the fight draws back from an edge of the picture before the edge comes after it. */
const SLACK = 3;
/** In metres: room to move in before the picture must. */
const ROOM = 1;
/** A cut leaves the picture alone while that holds the fight at this share of the best scale. */
const GOOD_ENOUGH = 0.7;
/** About how many metres a picture with a unit in focus spans, and how far it draws back to show an enemy. */
const FOCUS = { span: 24, leastZoom: 0.65, enemiesWithin: 24 };
/** The unit in focus keeps within this share of the picture from its middle. */
const FOCUS_REACH = 0.27;
/** In radians a second. Drawing back is urgent, and closing in never is. */
const STIFFNESS = { pan: 4.5, out: 5, in: 1.8 };

/** Nearer than this, a spring stops dead: a clip of a picture that creeps takes many more bytes. */
const AT_REST = 0.004;

/** Critically damped, so it neither jerks nor overshoots, and exact for a step of any length. */
class Spring {
  value = 0;
  #speed = 0;

  pull(goal: number, stiffness: number, seconds: number): void {
    const off = this.value - goal;
    if (Math.abs(off) + Math.abs(this.#speed) < AT_REST) return this.set(goal);
    const drift = (this.#speed + stiffness * off) * seconds;
    const fading = Math.exp(-stiffness * seconds);
    this.value = goal + (off + drift) * fading;
    this.#speed = (this.#speed - stiffness * drift) * fading;
  }

  set(value: number): void {
    this.value = value;
    this.#speed = 0;
  }
}

export class Follower {
  /** Says who the enemies of a unit in focus are. Without it, everyone is. */
  roster: Pick<Roster, 'unit'> | undefined;
  /** Those of a whole run, if they are known. While they fit well enough, the camera has no need to move. */
  bounds: ArenaBounds | undefined;

  readonly #x = new Spring();
  readonly #y = new Spring();
  /** The scale's logarithm, so that zooming in and out feel alike. */
  readonly #zoom = new Spring();
  readonly #busyUntil = new Map<number, number>();
  #seconds = 0;
  #size = '';
  #box: ArenaBounds | undefined;
  #framing: Framing = { x: 0, y: 0, scale: 1 };

  constructor({ roster, bounds }: Partial<Pick<Follower, 'roster' | 'bounds'>> = {}) {
    this.roster = roster;
    this.bounds = bounds;
  }

  next(frame: ArenaFrame, width: number, height: number, elapsedSeconds: number, focusUnit?: number): Framing {
    const size = `${width} ${height}`;
    const isResized = size !== this.#size;
    const seconds = isResized ? CUT : elapsedSeconds;
    this.#size = size;
    const focus = frame.units.find(({ unit, alive }) => alive && unit === focusUnit);
    const { goal, needed } = focus
      ? this.#around(focus, frame, width, height)
      : this.#over(frame, width, height, seconds);
    if (seconds !== CUT) this.#glide(goal, seconds);
    else if (isResized || !needed) this.#cut(goal);
    else {
      const serves = (framing: Framing) => holds(new Camera(framing, width, height), needed, goal.scale);
      // A jump goes a little ahead of the fight, so that the next comes later.
      const ahead = { ...between(this.#framing, goal, 1.4), scale: goal.scale };
      this.#cut([this.#framing, ahead].find(serves) ?? goal);
    }
    return this.#framing;
  }

  #cut(framing: Framing): void {
    this.#x.set(framing.x);
    this.#y.set(framing.y);
    this.#zoom.set(Math.log(framing.scale));
    this.#framing = framing;
  }

  #glide({ x, y, scale }: Framing, seconds: number): void {
    this.#x.pull(x, STIFFNESS.pan, seconds);
    this.#y.pull(y, STIFFNESS.pan, seconds);
    this.#zoom.pull(Math.log(scale), scale < this.#framing.scale ? STIFFNESS.out : STIFFNESS.in, seconds);
    this.#framing = { x: this.#x.value, y: this.#y.value, scale: Math.exp(this.#zoom.value) };
  }

  #over(frame: ArenaFrame, width: number, height: number, seconds: number): Shot {
    const whole = this.bounds && fit(this.bounds, width, height);
    if (whole && whole.scale >= GOOD_ENOUGH * closestScale(width, height)) return { goal: whole };
    const needed = this.#fightBox(frame, seconds);
    const roomy = boxAround(cornersOf(needed), ROOM);
    this.#box = this.#box && seconds !== CUT ? trailing(this.#box, roomy) : roomy;
    const goal = fit(this.#box, width, height);
    return { goal: whole && whole.scale > goal.scale ? whole : goal, needed };
  }

  #fightBox(frame: ArenaFrame, seconds: number): ArenaBounds {
    const busy = busyUnits(frame);
    // In a lull the last fighters stay in view, rather than everyone.
    if (seconds === CUT && busy.length > 0) this.#busyUntil.clear();
    else if (busy.length > 0) this.#seconds += seconds;
    for (const unit of busy) this.#busyUntil.set(unit, this.#seconds + MEMORY_SECONDS);
    for (const [unit, until] of this.#busyUntil) if (until < this.#seconds) this.#busyUntil.delete(unit);
    return fightBox(frame, (unit) => this.#busyUntil.has(unit));
  }

  #around(focus: ArenaUnit, { units }: ArenaFrame, width: number, height: number): Shot {
    const team = this.roster?.unit(focus.unit)?.team;
    const isEnemy = (other: ArenaUnit) => other !== focus && (!team || this.roster?.unit(other.unit)?.team !== team);
    const enemies = units.filter((it) => it.alive && isEnemy(it) && distance(it, focus) < FOCUS.enemiesWithin);
    const pair = boxAround([focus, nearest(focus, enemies) ?? focus]);
    const steady = scaleFor(FOCUS.span, width, height);
    const fitting = fit(pair, width, height, steady).scale;
    const scale = Math.max(fitting, FOCUS.leastZoom * steady);
    const lean = leanOf(focus, enemies);
    const along = (axis: 'x' | 'y', pixels: number, low: number, high: number) => {
      const spare = Math.max(0, (0.4 * pixels) / scale - (high - low) / 2);
      const middle = (low + high) / 2;
      const reach = (FOCUS_REACH * pixels) / scale;
      return clamp(clamp(lean[axis], middle - spare, middle + spare), focus[axis] - reach, focus[axis] + reach);
    };
    const goal = { x: along('x', width, pair.minX, pair.maxX), y: along('y', height, pair.minY, pair.maxY), scale };
    return { goal, needed: boxAround([focus], FOCUS.span / 8) };
  }
}

interface Shot {
  readonly goal: Framing;
  /** What a framing must hold to stand in for the goal. Without it, none can. */
  readonly needed?: ArenaBounds;
}

function holds(camera: Camera, needed: ArenaBounds, bestScale: number): boolean {
  const ratio = camera.scale / bestScale;
  return ratio >= GOOD_ENOUGH && ratio <= 1 / GOOD_ENOUGH && cornersOf(needed).every((at) => camera.shows(at));
}

/** Each edge gives way at once and comes back late, so that a fight's to and fro does not rock the picture. */
function trailing(box: ArenaBounds, { minX, minY, maxX, maxY }: ArenaBounds): ArenaBounds {
  return {
    minX: clamp(box.minX, minX - SLACK, minX),
    minY: clamp(box.minY, minY - SLACK, minY),
    maxX: clamp(box.maxX, maxX, maxX + SLACK),
    maxY: clamp(box.maxY, maxY, maxY + SLACK),
  };
}

/** Part of the way to the enemies. The far ones count for less, so that none jolts the picture by coming into range. */
function leanOf(focus: Point, enemies: readonly Point[]): Point {
  const sum = { x: 0, y: 0, weight: 0.5 };
  for (const enemy of enemies) {
    const weight = 1 - distance(enemy, focus) / FOCUS.enemiesWithin;
    sum.x += (enemy.x - focus.x) * weight;
    sum.y += (enemy.y - focus.y) * weight;
    sum.weight += weight;
  }
  return { x: focus.x + sum.x / sum.weight / 2, y: focus.y + sum.y / sum.weight / 2 };
}
