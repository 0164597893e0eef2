import { expectNoSeriousFault } from './accessibility.js';
import { openSidebar } from './assets.js';
import { BUFFS, DUEL, SILENCED } from './projects.js';
import { expect, test } from './sandbox.js';

for (const colorScheme of ['dark', 'light'] as const) {
  test(`axe finds no serious fault in the ${colorScheme} theme`, async ({ sandbox, page }) => {
    await page.emulateMedia({ colorScheme });
    await sandbox.visit('#sample=team-fight&t=4');
    await expect(sandbox.editor).toBeVisible();
    await page.keyboard.press('u');
    await expect(page.getByRole('group', { name: /^Hotbar/ })).toBeVisible();
    await expectNoSeriousFault(page);

    await sandbox.open(BUFFS, '&t=3');
    await sandbox.value('hero.ATK').click();
    await expect(sandbox.why).toContainText('137');
    await expectNoSeriousFault(page);

    for (const key of ['s', '?']) {
      await sandbox.playhead.press(key);
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectNoSeriousFault(page);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toBeHidden();
    }
  });
}

test('the chosen theme is remembered', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await sandbox.button('Switch to the light theme').click();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
});

test('with reduced motion a sample waits to be played', async ({ sandbox, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await sandbox.visit('');
  await expect(sandbox.button('Play')).toBeVisible();
  await sandbox.expectTick(0);
});

test('on a phone the panels are tabs, and a link opens on the arena and timeline', async ({ sandbox, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await sandbox.open(DUEL, '&t=2');
  await expect(sandbox.arena).toBeInViewport({ ratio: 1 });
  await expect(sandbox.lanes).toBeInViewport({ ratio: 1 });
  await expectNoSeriousFault(page);
  await sandbox.button('Edit').click();
  await sandbox.retype('80', '9');
  await sandbox.button('Watcher').click();
  await sandbox.value('dummy.HP').click();
  await expect(sandbox.why).toContainText('dummy.HP is 991');
  await sandbox.button(/^Level/).click();
  await page.getByRole('spinbutton', { name: 'Level' }).fill('2');
  await expect(page.getByRole('combobox', { name: 'Formula' })).toBeInViewport({ ratio: 1 });
  await expect(sandbox.why).toContainText('dummy.HP is 870');
  expect(await page.evaluate(() => document.body.scrollWidth)).toBe(390);
});

test('on a phone a tag’s details stay up, until one of its uses is chosen', async ({ sandbox, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await sandbox.open(`Tags: [Hushed]\n${SILENCED.replaceAll('State.Silenced', 'Hushed')}`);
  await sandbox.button('Edit').click();
  await expect(sandbox.editor).toBeVisible();
  const tags = await openSidebar(page, 'Tags');
  await tags.getByRole('button', { name: 'Hushed', exact: true }).click();
  await tags.getByRole('list', { name: 'Tested by' }).getByRole('button').click();
  await expect(tags).toBeHidden();
  await expect(sandbox.litLines).toContainText(['ActivationBlockedTags']);
});
