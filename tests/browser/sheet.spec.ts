import { expectNoSeriousFault } from './accessibility.js';
import { expect, test } from './sandbox.js';
import { downloadSheet, figuresIn } from './sheet.js';

const KIT = `Abilities:
  Ward: {Description: Nothing yet., Range: 3}
  Lance:
    Description: Deals {$Power} (+{50% * $MATK}).
    Cooldown: 4
    DataTable: {Power: [80, 120, 160]}
    MainActions: [Damage: $Power + 50% * $MATK]
Presets:
  Mage: {Abilities: [Lance, Ward], Attributes: {MATK: 40}}
`;

test('the card follows the cursor, typing, the level and the forms', async ({ sandbox, page }) => {
  await sandbox.open(KIT);
  await page.getByRole('tab', { name: 'Card' }).click();
  const card = page.getByRole('tabpanel', { name: 'Card' });
  await expect(card).toContainText('Nothing yet.');
  await sandbox.retype('4', '5');
  await expect(card).toContainText('Deals 80/120/160 (+20).');
  await expect(card.getByRole('row', { name: /^Damage a second/ }).getByRole('cell')).toHaveText(['20', '28', '36']);
  await page.getByRole('spinbutton', { name: 'Level' }).fill('2');
  await expect(card).toContainText('Deals 120 (+20).');
  await expect(card.locator('[aria-current="true"]')).toHaveText('2');
  await expectNoSeriousFault(page, '[role="tabpanel"]');

  await sandbox.retype('5', 'x');
  await expect(card).toContainText('The project has errors');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('2');
  await page.getByText('Form', { exact: true }).first().click();
  await expect(card).toContainText(/Cooldown\s*2 s/);
  await page.getByRole('combobox', { name: 'Definition' }).selectOption({ label: 'Mage' });
  await expect(card).toContainText(/MATK\s*40/);
});

test('sheets are previewed and downloaded', async ({ sandbox, page }) => {
  await sandbox.open(KIT);
  expect(figuresIn(await downloadSheet(sandbox, 'CSV'), 'Mage', 'Lance', 'Damage')).toEqual([100, 140, 180]);
  await sandbox.choose(/^Project/, 'Hero sheets');
  await page.getByRole('dialog').getByRole('spinbutton').fill('3');
  await expect(page.frameLocator('dialog iframe').getByText('Deals 160 (+20).')).toBeVisible();
});

test('a phone reaches the card from the menu', async ({ sandbox, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await sandbox.open(KIT);
  await sandbox.choose(/^Project/, 'Card');
  await page.getByRole('combobox', { name: 'Card of' }).selectOption('Lance');
  await expect(page.getByRole('tabpanel', { name: 'Card' })).toContainText('Deals 80/120/160 (+20).');
});
