import { DUEL } from './projects.js';
import { expect, test } from './sandbox.js';

test('a failed check is underlined, comes before a warning, and asks why of its value', async ({ sandbox, page }) => {
  await sandbox.open(`Abilities:
  Jab: {Range: 1, BlockAbilityWithTags: Nothing, MainActions: [{Damage: 5}]}
Scenarios:
  Far:
    Units: {hero: {Abilities: [Jab]}, big foe: {}}
    Script: [{At: 0, Cast: Jab}]
    Expect:
      - At: 1
        That: $hero.alive and \${big foe}.HP == 995
`);
  await expect(page.getByRole('tab', { name: 'Problems 1' })).toBeVisible();
  await expect(page.locator('.cm-line', { hasText: 'That:' }).locator('.cm-lintRange').first()).toBeVisible();
  await page.getByRole('tabpanel', { name: 'Checks' }).getByRole('button').click();
  await expect(sandbox.why).toContainText('big foe.HP is 1000');
  await expect(sandbox.litLines).toContainText(['That:']);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});

test('an edit that breaks a scenario which is not on show says so', async ({ sandbox, page }) => {
  await sandbox.open(`${DUEL}    Expect: [{That: not $dummy.alive}]\n`, '&t=3');
  const checks = page.getByRole('tabpanel', { name: 'Checks' });
  await sandbox.retype('80', '9');
  await expect(checks).toContainText('The scenario Frail fails');
  await sandbox.retype('9', '70');
  await expect(checks).toContainText('No checks yet');
  await sandbox.retype('70', '7');
  await checks.getByRole('button', { name: /Frail fails/ }).click();
  await expect(page.getByRole('combobox', { name: 'Scenario' })).toHaveValue('Frail');
  await expect(checks.getByRole('listitem')).toHaveText([/Failed\s*not \$dummy\.alive/]);
});
