import { expect, test } from 'vitest';
import { Compass } from '../../web/features/play/input/compass.js';
import { Pacer } from '../../web/features/play/pacer.js';

const towards = (degrees: number, length = 1) => ({
  x: length * Math.cos((degrees * Math.PI) / 180),
  y: length * Math.sin((degrees * Math.PI) / 180),
});

function headingsOf(sticks: readonly { x: number; y: number }[]): Set<string> {
  const compass = new Compass();
  return new Set(sticks.map((stick) => JSON.stringify(compass.read(stick))));
}

test('a stick that goes right round gives sixteen headings', () => {
  expect(headingsOf(Array.from({ length: 720 }, (_, degrees) => towards(degrees))).size).toBe(16);
});

test.each([11.25, 180, -168.75])('a thumb that trembles about %f degrees keeps one heading', (middle) => {
  expect(headingsOf([-5, 5, -4, 4, 0].map((off) => towards(middle + off))).size).toBe(1);
});

test('a stick sets off later than it stops', () => {
  const compass = new Compass();
  const moves = [0.25, 0.35, 0.25, 0.15].map((length) => compass.read(towards(0, length)) !== null);
  expect(moves).toEqual([false, true, true, false]);
});

/** An engine that answers at once. Gives the frames whose moment it had not reached. */
function play(pacer: Pacer, framesASecond: number, seconds: number, pressesAFrame = 0): number {
  let late = 0;
  for (let frame = 0; frame < seconds * framesASecond; frame++) {
    pacer.pass(1 / framesASecond);
    pacer.reached += pacer.ticksDue(false);
    if (pacer.now > pacer.reached + 1e-9) late++;
    for (let press = 0; press < pressesAFrame; press++) pacer.reached += pacer.ticksDue(true);
  }
  return late;
}

test.each([
  [60, 60],
  [60, 144],
  [10, 60],
  [240, 30],
])('at %i ticks and %i frames a second, the engine is there in time, and drumming gains little', (rate, frames) => {
  const [calm, drumming] = [new Pacer(rate, 0), new Pacer(rate, 0)];
  expect(play(calm, frames, 10)).toBe(0);
  play(drumming, frames, 10, 20);
  expect(calm.now).toBeCloseTo(10 * rate);
  expect(drumming.reached - calm.reached).toBe(Math.ceil(0.05 * rate));
});

test('a press gets a tick at once, and a stall is not made up for', () => {
  const pacer = new Pacer(60, 0);
  play(pacer, 60, 1);
  expect([pacer.ticksDue(false), pacer.ticksDue(true)]).toEqual([0, 1]);
  for (let frame = 0; frame < 100; frame++) pacer.pass(1);
  // A tenth of a second.
  expect(pacer.ticksDue(false)).toBe(6);
});
