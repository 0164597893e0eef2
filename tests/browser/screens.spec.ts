/** Old browsers, and screens with little room. */
import { DUEL } from './projects.js';
import { boxOf, expect, test } from './sandbox.js';

test('a browser that is too old is told so, and so is one without WebAssembly', async ({ context }) => {
  for (const [lacks, message] of [
    ['OffscreenCanvas', /too old.*Safari 16\.4, Firefox 115, Chrome 111/],
    ['WebAssembly', /needs WebAssembly/],
  ] as const) {
    const page = await context.newPage();
    await page.addInitScript((name) => Reflect.deleteProperty(window, name), lacks);
    await page.goto('./', { waitUntil: 'commit' });
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(page.getByRole('button')).toHaveCount(0);
  }
});

test('on a phone held sideways, a lesson’s editor has room for several lines', async ({ sandbox, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await sandbox.visit('#lesson=who-does-what');
  await sandbox.button('Edit').click();
  expect((await boxOf(page.locator('.cm-scroller'))).height).toBeGreaterThan(8 * 19);
  await expect(sandbox.panel('Lesson').getByRole('heading', { level: 2 })).toBeInViewport();
});

test('at 1280 pixels, swept numbers and the offer to download leave the seed in view', async ({ sandbox, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await sandbox.open(DUEL, '&t=0&seed=123456&set=dummy.MAX_HP=5000;dummy.MAGIC_RESIST=25%;mage.ATTACK_SPEED=2');
  await sandbox.retype('80', '9');
  await expect(sandbox.button('Download')).toBeVisible();
  await expect(page.getByLabel('Seed', { exact: true })).toBeInViewport({ ratio: 1 });
  await expect(sandbox.button(/^dummy\.MAX_HP/)).toBeInViewport({ ratio: 1 });
  await expect(sandbox.button('Share')).toBeInViewport({ ratio: 1 });
});
