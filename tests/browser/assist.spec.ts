import type { Page } from '@playwright/test';
import { giveName, shownText } from './assets.js';
import { boxOf, expect, test } from './sandbox.js';

const PROJECT = `Effects:
  Burn:
    Duration: 3
Abilities:
  Bolt:
    DataTable: {Power: [10, 20, 30]}
    MainActions:
      - Damage: 40 + $Power
      - ApplyEffect: Burn
Scenarios:
  Duel:
    Units: {mage: {Abilities: [Bolt]}, dummy: {}}
    Script: [{Cast: Bolt}]
`;

const line = (page: Page, text: string) => page.locator('.cm-line', { hasText: text });
const option = (page: Page, name: RegExp) => page.getByRole('listbox').getByRole('option', { name });

/** It must be the first choice. */
async function pick(page: Page, name: RegExp): Promise<void> {
  await expect(option(page, name)).toHaveAttribute('aria-selected', 'true');
  await option(page, name).click();
}

test.beforeEach(({ sandbox }) => sandbox.open(PROJECT, '&t=2'));

test('completes a field, an action and a variable, while the file is half typed', async ({ sandbox, page }) => {
  await line(page, 'Duration: 3').click();
  await page.keyboard.press('End');
  await page.keyboard.type('\nPeriod: 1\nOnPer');
  await pick(page, /^OnPeriod/);
  await page.keyboard.type('Dama');
  await pick(page, /^Damage/);
  await page.keyboard.type('$MAT');
  await pick(page, /^\$MATK/);
  expect(await shownText(page)).toContain('    Period: 1\n    OnPeriod:\n      - Damage: $MATK\n');
  await expect(sandbox.value('dummy.HP')).toHaveText('750');
});

test('a snippet makes a whole definition, with fields to tab through', async ({ page }) => {
  await line(page, 'Effects:').click();
  await page.keyboard.type('\nnewda');
  await pick(page, /^New damage over time/);
  await page.keyboard.type('Venom');
  await page.keyboard.press('Tab');
  await page.keyboard.type('9');
  expect(await shownText(page)).toContain('Effects:\n  Venom:\n    Duration: 9\n    Period: 1\n');
});

test('hover shows the value at each level, and leads on to the uses', async ({ page }) => {
  await page.locator('.cm-token-value', { hasText: '$Power' }).hover();
  await expect(page.locator('.cm-levels strong')).toHaveText(['50', '60', '70']);
  await page.getByRole('button', { name: /^Uses/ }).click();
  await expect(page.getByRole('dialog', { name: 'Uses of Power' }).getByRole('listitem')).toHaveCount(2);
});

test('goes to a definition, renames it everywhere, and undoes that in one step', async ({ sandbox, page }) => {
  await line(page, 'ApplyEffect').click();
  await page.keyboard.press('F12');
  await expect(sandbox.litLines).toHaveText('  Burn:');
  await page.keyboard.press('F2');
  await giveName(page, '$x');
  await expect(page.getByRole('dialog')).toContainText('would not load');
  await giveName(page, 'Scorch');
  await expect.poll(() => shownText(page)).toBe(PROJECT.replaceAll('Burn', 'Scorch'));
  await expect(sandbox.editor).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => shownText(page)).toBe(PROJECT);
});

test('one click fixes a misspelling', async ({ sandbox }) => {
  await sandbox.paste(PROJECT.replace('Effect: Burn', 'Effect: Brun').replace('40', '60'));
  await sandbox.button('Change to Burn').click();
  await expect(sandbox.value('dummy.HP')).toHaveText('930');
});

test('dragging a number moves the run with it, and is one undo step', async ({ sandbox, page }) => {
  const { x, y, width } = await boxOf(page.locator('.cm-amount', { hasText: '40' }));
  await page.mouse.move(x + width / 2, y + 6);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 41, y + 6, { steps: 3 });
  await expect(sandbox.value('dummy.HP')).toHaveText('940');
  await page.waitForTimeout(600);
  await page.mouse.move(x + width / 2 + 81, y + 6, { steps: 3 });
  await page.mouse.up();
  await expect(sandbox.value('dummy.HP')).toHaveText('930');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(sandbox.value('dummy.HP')).toHaveText('950');
  await page.keyboard.press('Alt+ArrowUp');
  await expect(sandbox.value('dummy.HP')).toHaveText('949');
});

test('a snippet’s blanks of one name change together, and Tab leads out of the last', async ({ sandbox, page }) => {
  await line(page, 'Abilities:').first().click();
  await page.keyboard.type('\nnewproj');
  await pick(page, /^New projectile ability/);
  for (const text of ['Dart', '5', 'Needle', '9', '70']) {
    await page.keyboard.insertText('slip');
    await page.keyboard.press('ControlOrMeta+z');
    await page.keyboard.insertText(text);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Tab');
  expect(await shownText(page)).toContain('CreateProjectile: Needle\n    Projectiles:\n      Needle:\n');
  expect(await shownText(page)).toContain('\n        OnProjectileHit:\n          - Damage: {Amount: 70, Type');
  await expect(sandbox.scenario).toContainText('Dart');
  await expect(sandbox.panel('Arena').getByRole('status')).toBeEmpty();
});
