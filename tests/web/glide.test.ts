import { expect, test } from 'vitest';
import { loadEngine } from '#engine';
import { t } from '../../web/base/text/index.js';
import { Camera } from '../../web/state/picture/camera.js';
import { elapsedOf, stageOf } from '../../web/state/picture/stage.js';
import type { Ink } from '../../web/base/look/theme.js';

const text = `
Rules: {TickRate: 10}
Abilities:
  Go:
    Targeting: Self
    MainActions:
      - Move: {To: "point(10, 0)", Speed: 10}
      - Move: {To: "point(30, 0)"}
      - Wait: 2
      - Damage: {Target: $SELF, Amount: 1}
Scenarios: {S: {Duration: 4, Units: {a: {Abilities: [Go]}}, Script: [{Cast: Go}]}}`;

const run = (await loadEngine())
  .workspace()
  .load([{ name: 'main.yaml', text }])
  .start();
run.advance();
const frames = Array.from({ length: 30 }, (_, tick) => run.arenaAt(tick));

/** A quarter of a tick before that one is over. */
function stageBefore(tick: number) {
  return stageOf({
    roster: { unit: () => undefined, teams: [], tickRate: 10 },
    frame: run.arenaAt(tick),
    before: run.arenaAt(tick - 1),
    tick: tick - 0.25,
    camera: new Camera({ x: 0, y: 0, scale: 10 }, 400, 300),
    ink: {} as Ink,
    calm: false,
    words: t.arena,
  });
}

test('a dash glides between ticks', () => {
  expect(stageBefore(5).frame.units[0]?.x).toBeCloseTo((frames[5]?.units[0]?.x ?? 0) - 0.25);
});

test('a teleport is a jump, even at the end of a dash', () => {
  const tick = frames.findIndex(({ units }) => units[0]?.x === 30);
  expect(frames[tick - 1]?.units[0]?.motion).toBe('dash');
  expect(stageBefore(tick).frame.units[0]?.x).toBe(30);
});

test('a cast bar fills between ticks', () => {
  const stage = stageBefore(20);
  const timer = stage.frame.units[0]?.casts[0]?.timer ?? { elapsed: 0, total: 0 };
  expect(timer.total).toBe(2);
  expect(elapsedOf(stage, timer)).toBeCloseTo(timer.elapsed - 0.025);
});
