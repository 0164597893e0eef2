import { expectNoSeriousFault } from './accessibility.js';
import { expect, pictureOf, test } from './sandbox.js';

test('cards in view move, those out of view hold nothing, and their worker ends with the dialog', async ({
  sandbox,
  page,
}) => {
  await sandbox.visit('#sample=melee&t=0');
  // Other panels start workers meanwhile, and keep them.
  let ended = 0;
  page.on('worker', (worker) => worker.on('close', () => ended++));
  await sandbox.button('Samples').click();
  const cards = page.getByRole('dialog').getByRole('link');
  const [first, last] = [cards.first().locator('canvas'), cards.last().locator('canvas')];
  const seen = new Set<string>();
  await expect.poll(async () => seen.add(await pictureOf(first)).size).toBeGreaterThan(3);
  await expect(last).toHaveCount(0);

  await cards.last().scrollIntoViewIfNeeded();
  await expect(last).toBeVisible();
  await expect(first).toHaveCount(0);
  expect(ended).toBe(0);
  await page.keyboard.press('Escape');
  await expect.poll(() => ended).toBe(1);
});

test('with reduced motion a card is a still, until it is asked to play', async ({ sandbox, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await sandbox.visit('#sample=melee&t=0');
  await sandbox.button('Samples').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').fill('arc relay');
  const card = dialog.getByRole('link', { name: /^Arc Relay/ }).locator('canvas');
  await expect(card).toBeVisible();
  await expectNoSeriousFault(page, 'dialog');
  const still = await pictureOf(card);
  // A blank picture packs into far less.
  expect(still.length).toBeGreaterThan(8_000);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await pictureOf(card)).toBe(still);
  await dialog.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(() => pictureOf(card)).not.toBe(still);
});
