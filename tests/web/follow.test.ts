import { expect, test } from 'vitest';
import { loadEngine, type ArenaFrame } from '#engine';
import { Camera, fit, type Framing } from '../../web/state/picture/camera.js';
import { CUT, Follower } from '../../web/state/picture/follow.js';

const [WIDTH, HEIGHT, STEP] = [800, 450, 1 / 60];
const [HUNTER, PREY, IDLER] = [0, 1, 2];

/** The prey runs 60 m with the hunter after it, far from a unit that does nothing. */
const CHASE = `
Abilities:
  Bite: {Range: 2, MainActions: [Damage: 1, Wait: 0.5]}
Scenarios:
  Chase:
    Duration: 20
    Units:
      hunter: {Abilities: [Bite], Rotation: [Bite]}
      prey: {Position: [6, 0], Rotation: [Walk: [66, 0]]}
      idler: {Team: Blue, Position: [-150, 80]}`;

const run = (await loadEngine())
  .workspace()
  .load([{ name: 'main.yaml', text: CHASE }])
  .start();
run.advance();
const frames = Array.from({ length: run.summary().lastTick }, (_, tick) => run.arenaAt(tick + 1));

function follow(seconds: number, focus?: number, follower = new Follower()): Framing[] {
  return frames.map((frame) => follower.next(frame, WIDTH, HEIGHT, seconds, focus));
}

function shownIn(frame: ArenaFrame | undefined, framing: Framing): string {
  const camera = new Camera(framing, WIDTH, HEIGHT);
  return String(frame?.units.filter((unit) => camera.shows(unit)).map(({ unit }) => unit));
}

const everShown = (framings: Framing[]) => [...new Set(framings.map((framing, at) => shownIn(frames[at], framing)))];
const steps = (values: number[]) => values.slice(1).map((value, at) => value - (values[at] ?? 0));

test('it keeps the fighters large and in view, and leaves a far idler out', () => {
  const framings = follow(STEP);
  expect(everShown(framings)).toEqual([`${HUNTER},${PREY}`]);
  expect(Math.min(...framings.map(({ scale }) => scale))).toBeGreaterThan(20);
});

test('it glides: its speed never jumps, and it does not rock to and fro', () => {
  const speeds = steps(follow(STEP).map(({ x }) => x));
  expect(Math.max(...steps(speeds).map(Math.abs))).toBeLessThan(0.005);
  expect(Math.min(...speeds)).toBeGreaterThan(-1e-6);
});

test('with cuts alone it moves seldom, and still loses nobody', () => {
  const framings = follow(CUT).slice(0, 600);
  expect(everShown(framings)).toEqual([`${HUNTER},${PREY}`]);
  expect(new Set(framings).size).toBeLessThan(12);
});

test('a unit in focus stays in view at one scale, whoever fights elsewhere', () => {
  const framings = follow(STEP, IDLER);
  expect(everShown(framings)).toEqual([`${IDLER}`]);
  expect(everShown(follow(STEP, HUNTER))).toEqual([`${HUNTER},${PREY}`]);
  for (const { scale } of follow(STEP, HUNTER)) expect(scale).toBeCloseTo(framings[0]?.scale ?? 0);
});

test('it stands still over a run that fits as a whole', () => {
  const bounds = { minX: 0, minY: 0, maxX: 12, maxY: 4 };
  const whole = fit(bounds, WIDTH, HEIGHT);
  for (const { x, scale } of follow(STEP, undefined, new Follower({ bounds }))) {
    expect([x, scale]).toEqual([expect.closeTo(whole.x), expect.closeTo(whole.scale)]);
  }
});
