import { expectNoSeriousFault } from './accessibility.js';
import { DUEL } from './projects.js';
import { expect, test } from './sandbox.js';

test('the reference lists actions with their fields, and is searched by what they do', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await sandbox.button('Reference').click();
  const reference = page.getByRole('dialog', { name: 'Reference' });
  await reference.getByText('Damage', { exact: true }).first().click();
  await expect(reference.getByText('Before mitigation.').first()).toBeVisible();
  await reference.getByRole('textbox').fill('wind-up');
  await expect(reference.locator('summary').first()).toContainText('WaitCastPoint');
  await expectNoSeriousFault(page, 'dialog');
  await reference.getByRole('textbox').fill('xyzzy');
  await expect(reference).toContainText('Nothing matches');
});

test('it finds defaults, built-in attributes and functions', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await sandbox.button('Reference').click();
  const reference = page.getByRole('dialog', { name: 'Reference' });
  for (const [sought, found] of [
    ['stun', /State\.Stunned/],
    ['MAX_HP', /Built-in attributes\s*MAX_HP 1000/],
    ['clamp', /Functions\s*clamp\(/],
    ['hastag', /Of a unit\s*\.hasTag\(/],
  ] as const) {
    await reference.getByRole('textbox').fill(sought);
    await expect(reference).toContainText(found);
  }
});
