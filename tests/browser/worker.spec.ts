import { DUEL } from './projects.js';
import { sabotage } from './sabotage.js';
import { expect, test } from './sandbox.js';

for (const [how, message] of [
  ['hang', 'stopped answering'],
  ['crash', 'crashed'],
] as const) {
  test(`after a ${how} the worker restarts, with the edit and the last good run intact`, async ({ sandbox, page }) => {
    await sandbox.open(DUEL);
    await sabotage(page, how);
    await sandbox.retype('80', '9');
    await expect(sandbox.panel('Arena')).toContainText(message);
    await expect(page.getByText('Stale')).toBeVisible();
    await sandbox.playhead.press('End');
    await expect(sandbox.value('dummy.HP')).toHaveText('920');
    await sandbox.button('Run again').click();
    await expect(sandbox.value('dummy.HP')).toHaveText('991');
    await page.reload();
    await expect(sandbox.editor).toContainText('[9, 130]');
  });
}

test('a long run can be stopped, and a newer edit cancels it', async ({ sandbox, page }) => {
  await sandbox.open(DUEL, '&t=2');
  await sabotage(page, 'crawl');
  const long = DUEL.replace('Duration: 5', 'Duration: 1500');
  await sandbox.paste(long);
  await sandbox.button('Stop').click();
  await expect(sandbox.panel('Arena')).toContainText('The run was stopped');
  await expect(sandbox.editor).toContainText('Duration: 1500');
  await expect(page.locator('[data-storage=saved]')).toBeAttached();
  await expect(sandbox.value('dummy.HP')).toHaveText('920');
  await sandbox.button('Run again').click();
  await expect(sandbox.button('Stop')).toBeVisible();
  await sandbox.paste(DUEL.replace('80', '1'));
  await expect(sandbox.value('dummy.HP')).toHaveText('999');
});

test('a scenario too long for the page stops at its limit', async ({ sandbox, page }) => {
  await page.goto(`./#src=${encodeURIComponent(DUEL.replace('Duration: 5', 'Duration: 9000'))}`);
  await expect(sandbox.panel('Arena')).toContainText('Stopped at a limit');
  await expect(page.getByRole('tabpanel', { name: 'Problems' }).getByRole('listitem')).toHaveCount(1);
});
