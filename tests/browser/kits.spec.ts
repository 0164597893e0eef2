import { expectNoSeriousFault } from './accessibility.js';
import { expect, test } from './sandbox.js';

test('the library can be read but not changed, and is in the reference', async ({ sandbox, page }) => {
  await sandbox.visit('#sample=nail-shot&t=0');
  await sandbox.choose('File actions', 'View the Combat library');
  await expect(page.getByRole('tab', { name: 'Combat' })).toBeVisible();
  await expect(sandbox.editor).toContainText('ATTACK_RANGE');
  await sandbox.editor.click();
  await page.keyboard.type('xyzzy');
  await expect(sandbox.editor).not.toContainText('xyzzy');
  await sandbox.button('Reference').click();
  const reference = page.getByRole('dialog', { name: 'Reference' });
  await reference.getByRole('textbox').fill('taunt');
  await expect(reference).toContainText(/With Use: \[Combat\]\s*Taunt It does nothing but attack/);
});

test('a stopped clock has a lane, which says why', async ({ sandbox, page }) => {
  await sandbox.visit('#sample=still-hour&t=2');
  await sandbox.clickLane('Clock', 2);
  await expect(sandbox.why).toContainText(/clock stops[^]*StillHour/);
  await expectNoSeriousFault(page);
});

test('Why? says what an item did to a cast', async ({ sandbox }) => {
  await sandbox.open(`Abilities: {Bolt: {Cooldown: 8, MainActions: [Wait: 2]}}
Effects: {Staff: {Duration: Infinite, ModifyAbilities: [{Stat: Cooldown, Magnitude: -2}]}}
Scenarios: {S: {Units: {a: {Abilities: [Bolt], Items: [Staff]}}, Script: [Cast: Bolt]}}`);
  await sandbox.clickLane('Bolt', 1);
  await expect(sandbox.why).toContainText('Cooldown is 6 in place of 8 (Staff: Add -2)');
});
