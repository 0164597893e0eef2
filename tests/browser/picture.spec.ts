import { expect, findColor, test } from './sandbox.js';

/** The second bolt joins `b` and `c`, at the right of the picture. */
const CHAIN = `
Abilities:
  Zap:
    Color: magenta
    Icon: zap
    MainActions:
      - Damage: 1
      - Wait: 1.5
      - FindSkillTarget: {Circle: {Radius: 7, Center: $TARGET}, Exclude: $TARGET, MaxCount: 1}
      - Damage: {Target: $SKILL_TARGET, Amount: 1}
Scenarios:
  S:
    Units: {a: {Abilities: [Zap]}, b: {Position: [14, 0]}, c: {Position: [20, 0]}}
    Script: [{Cast: Zap, Target: b}]`;

test('a chain is drawn from victim to victim, and the same whichever way its moment is reached', async ({
  sandbox,
}) => {
  await sandbox.open(CHAIN, '&t=1.6');
  const box = await sandbox.arena.boundingBox();
  await expect
    .poll(async () => (await findColor(sandbox.arena, 'magenta'))?.x ?? 0)
    .toBeGreaterThan(box ? box.x + box.width * 0.62 : Infinity);

  const picture = () => sandbox.arena.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const step = async (button: string) => {
    const before = await picture();
    await sandbox.button(button).click();
    await expect.poll(async () => (await picture()) === before).toBe(false);
  };
  await sandbox.page.evaluate(() => document.fonts.ready);
  await step('Forward one tick');
  const fromBefore = await picture();
  await step('Forward one tick');
  await step('Back one tick');
  await expect.poll(async () => (await picture()) === fromBefore).toBe(true);
});

test('while a run plays, the arena is painted at most once a frame', async ({ sandbox }) => {
  await sandbox.open(CHAIN.replace('  S:', '  S:\n    Duration: 60'), '&t=0');
  await sandbox.page.evaluate(() => document.fonts.ready);
  await sandbox.button('Play').click();
  const FRAMES = 60;
  const paintings = await sandbox.arena.evaluate(async (canvas: HTMLCanvasElement, frames) => {
    const context = canvas.getContext('2d');
    let count = 0;
    // Each painting begins by scaling to the screen's pixels.
    const scale = context?.scale.bind(context);
    Object.assign(context ?? {}, { scale: (x: number, y: number) => (count++, scale?.(x, y)) });
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    return count;
  }, FRAMES);
  expect(paintings).toBeGreaterThan(FRAMES / 4);
  // A font that arrives, or the hotbar, may add a few.
  expect(paintings).toBeLessThan(FRAMES + 6);
});
