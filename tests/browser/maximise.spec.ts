import type { Locator } from '@playwright/test';
import { expectNoSeriousFault } from './accessibility.js';
import { DUEL } from './projects.js';
import { boxOf, expect, test } from './sandbox.js';

const maximise = (panel: Locator) => panel.getByRole('button', { name: 'Maximise' }).click();

test('every panel fills the window, and comes back as it was', async ({ sandbox, page }) => {
  await sandbox.visit('#sample=team-fight&t=9');
  const panels = page.locator('section.panel');
  await expect(sandbox.button('Maximise')).toHaveCount(7);
  await sandbox.panel('Log').getByRole('searchbox').fill('casts');
  for (const panel of await panels.all()) {
    const before = await boxOf(panel);
    await maximise(panel);
    await expect(panels.filter({ visible: true })).toHaveCount(1);
    const { width, height } = await boxOf(panel);
    expect(Math.min(width / 1440, height / 900)).toBeGreaterThan(0.85);
    await page.keyboard.press('Escape');
    expect(await boxOf(panel)).toEqual(before);
  }
  await expect(sandbox.panel('Log').getByRole('searchbox')).toHaveValue('casts');

  const text = page.locator('.cm-scroller');
  await text.evaluate((element) => (element.scrollTop = 40));
  await maximise(sandbox.panel('Arena'));
  await page.keyboard.press('Escape');
  expect(await text.evaluate((element) => element.scrollTop)).toBe(40);
});

test('keys maximise the arena, which keeps a transport, and the editor, while typing', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await expect(sandbox.editor).toBeVisible();
  await page.keyboard.press('m');
  await expect(sandbox.lanes).toBeHidden();
  await expect(sandbox.arena).toBeVisible();
  await sandbox.playhead.fill('90');
  await expectNoSeriousFault(page);

  await page.keyboard.press('e');
  await expect(sandbox.editor).toBeFocused();
  await sandbox.expectTick(90);
  await page.keyboard.press('ControlOrMeta+Shift+Enter');
  await expect(sandbox.lanes).toBeHidden();
  await expect(sandbox.editor).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(sandbox.lanes).toBeVisible();
});

test('a problem in a maximised list leads to its line', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await sandbox.paste(DUEL.replace('Cooldown', 'Coldown'));
  const problems = page.getByRole('tabpanel', { name: 'Problems' });
  await maximise(page.locator('section.panel').filter({ has: problems }));
  await expect(sandbox.editor).toBeHidden();
  await problems
    .getByRole('button', { name: /Coldown/ })
    .first()
    .click();
  await expect(sandbox.editor).toBeFocused();
});

for (const [layout, fragment, width] of [
  ['a phone', '#sample=melee', 390],
  ['a lesson', '#lesson=who-does-what', 1440],
  ['an embed', '#sample=melee&embed=1', 800],
] as const) {
  test(`the arena is maximised in ${layout}`, async ({ sandbox, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await sandbox.visit(`${fragment}&t=0`);
    await maximise(sandbox.panel('Arena'));
    const box = await boxOf(sandbox.panel('Arena'));
    expect(Math.min(box.width / width, box.height / 800)).toBeGreaterThan(0.7);
    await expect(sandbox.playhead).toBeInViewport({ ratio: 1 });
    await sandbox.button('Back to all panels').click();
    await expect(sandbox.lanes).toBeVisible();
  });
}
