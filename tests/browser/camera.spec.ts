import { findDummy } from './play.js';
import { boxOf, expect, findColor, test } from './sandbox.js';

/** The dummy runs 60 m with the hunter after it, and an ally of the hunter's stands idle far away. */
const CHASE = `
Abilities:
  Bite: {Range: 5, MainActions: [Wait: 0.5]}
Scenarios:
  Chase:
    Duration: 14
    Units:
      hunter: {Abilities: [Bite], Rotation: [Bite]}
      dummy: {Position: [8, 0], Rotation: [Walk: [68, 0]]}
      idler: {Team: Blue, Position: [-150, 0]}`;

test('the camera follows a chase, gives way to the viewer, and follows again', async ({ sandbox, page }) => {
  await sandbox.open(CHASE, '&t=1');
  const arena = await boxOf(sandbox.arena);
  const across = async () => ((await findColor(sandbox.arena, 'red'))?.x ?? NaN) - arena.x;
  const start = await findDummy(sandbox);
  // With the idler in the picture, the dummy would be at its right edge.
  expect(await across()).toBeLessThan(0.85 * arena.width);

  await sandbox.drag({ x: arena.x + 60, y: arena.y + 60 }, -50);
  await expect.poll(across).toBeCloseTo(start.x - arena.x - 50, -1);
  await sandbox.button('Move the camera in').focus();
  await page.keyboard.press('ArrowRight');
  await expect.poll(across).toBeCloseTo(start.x - arena.x - 90, -1);
  await sandbox.expectTick(60);

  await sandbox.playhead.press('End');
  await expect.poll(across).toBeNaN();
  await sandbox.button('Follow the fight').click();
  await expect.poll(across).toBeLessThan(0.85 * arena.width);
  await sandbox.button('Fit the arena').click();
  await expect.poll(across).toBeGreaterThan(0.85 * arena.width);
});
