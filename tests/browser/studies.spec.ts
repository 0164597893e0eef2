/** Picking numbers, whole lists, the ranking and the match-ups, on fights whose results are known in closed form. */
import type { Locator } from '@playwright/test';
import { expectNoSeriousFault } from './accessibility.js';
import {
  balanceTab,
  chosenNumber,
  done,
  fill,
  leaveOut,
  pickInGrid,
  pickInText,
  savedCsv,
  solveFor,
  startPicking,
} from './balance.js';
import { cell, expectTableText, newTable, pasteCells } from './grid.js';
import { expect, test } from './sandbox.js';

/** One blow of Power + 50% × 80, and so of 140, 240 and 340 by level. */
const LANCE = `Abilities:
  Lance:
    Cooldown: 7
    DataTable: {Power: 100/200/300}
    MainActions:
      - Damage: $Power + 50% * $ATK
Scenarios:
  Thrust:
    Duration: 1
    Units:
      hero: {Abilities: [Lance], Attributes: {ATK: 80}}
      foe: {Attributes: {MAX_HP: 10000}}
    Script: [Cast: Lance]
    Measures: {Dealt: $hero.damageDealt}
`;

/** The brute fells the archer in two blows, but only from near by. The archer needs three shots, from anywhere. */
const DUELS = `Abilities:
  Club: {Cooldown: 1, Condition: $SELF.distance($TARGET) < 5, MainActions: [Damage: 50]}
  Bow: {Cooldown: 1, MainActions: [Damage: 40]}
Effects:
  Plate: {Duration: Infinite, AddAttributes: {MAX_HP: 100, ARMOR: 1}}
Presets:
  Brute: {Attributes: {MAX_HP: 100}, Abilities: [Club]}
  Archer: {Attributes: {MAX_HP: 100}, Abilities: [Bow]}
  Post: {Attributes: {MAX_HP: 100}, Items: [Plate]}
`;

const BALANCE = 'section[aria-label="Balance"]';
const rowsOf = async (table: Locator) =>
  (await table.locator('tbody tr').allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim());

test('a number is picked in the text, and stays picked when an edit gives its name to another', async ({
  sandbox,
  page,
}) => {
  await sandbox.open(LANCE);
  const panel = await balanceTab(sandbox, 'Sweep');
  await pickInText(panel, '- Damage', '50%');
  await expect(chosenNumber(panel)).toContainText(/Lance\s*Damage: \$Power \+ 50% \* \$ATK/);
  await expect(page.locator('.cm-pickable')).toHaveCount(0);
  await sandbox.paste(LANCE.replace('      - Damage', '      - Damage: 5\n      - Damage'));
  await expect(chosenNumber(panel)).toHaveAttribute('data-knob', 'Lance.MainActions[2].Damage');
  await fill(panel, { from: '0', to: '100', 'in steps of': '100' });
  await sandbox.button('Sweep').click();
  await expect(panel.getByRole('button', { name: '= 100%: 185' })).toBeVisible();

  await test.step('by keyboard', async () => {
    await startPicking(panel);
    await expect(page.locator('.cm-pickable').first()).toBeVisible();
    for (const key of ['ControlOrMeta+Home', 'ArrowDown', 'ArrowDown', 'End', 'Enter']) await sandbox.editor.press(key);
    await expect(chosenNumber(panel)).toHaveAttribute('data-knob', 'Lance.Cooldown');
    await expect(chosenNumber(panel)).toBeFocused();
  });
});

test('on a phone, a number is picked among the lines of a dialog', async ({ sandbox, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await sandbox.open(LANCE);
  const panel = await balanceTab(sandbox, 'Sweep');
  await chosenNumber(panel).click();
  await expectNoSeriousFault(page, 'dialog');
  await sandbox.button('Lance.Power[2] = 200').click();
  await expect(panel.getByLabel('Played at').locator(':checked')).toHaveText('level 2');
  await panel.getByLabel('What to vary').selectOption('factor');
  await panel.getByLabel('Played at').selectOption({ label: 'level 3' });
  await fill(panel, { from: '1', to: '2', 'in steps of': '1' });
  await sandbox.button('Sweep').click();
  await expect(sandbox.button('Lance.Power × 2: 640')).toBeVisible();
});

test('solves one factor across the levels, then each level, and writes either as one step', async ({
  sandbox,
  page,
}) => {
  await sandbox.open(LANCE);
  const panel = await balanceTab(sandbox, 'Solve');
  await page.getByRole('combobox', { name: 'Runs a value' }).selectOption('50');
  await pickInText(panel, 'Power: 100', '200', true);
  const answer = await solveFor(panel, 'Dealt', { from: '0.25', to: '4', averages: '340' });
  await expect(answer).toContainText('Lance.Power × 1.5');
  await expect(answer).toContainText('Still off the target: level 1 and level 3.');
  expect(await rowsOf(panel.getByRole('table'))).toEqual([
    'level 1 100 → 150 190 Too low 190 … 190',
    'level 2 200 → 300 340 On target 340 … 340',
    'level 3 300 → 450 490 Too high 490 … 490',
  ]);
  await expectNoSeriousFault(page, BALANCE);
  await sandbox.button('Write it into the text').click();
  await expect(sandbox.editor).toContainText('Power: 150/300/450}');
  await expect(answer).toContainText('as written');
  await sandbox.button('Undo').first().click();
  await expect(sandbox.editor).toContainText('Power: 100/200/300}');

  await sandbox.button('Solve each level').click();
  await expect(answer).toContainText('Every level is on target.');
  await sandbox.button('Write it into the text').click();
  await expect(sandbox.editor).toContainText('Power: 300/300/300}');
});

test('a column is picked in the grid, and its factor is written into the table', async ({ sandbox, page }) => {
  await page.goto(`./#src=${encodeURIComponent(LANCE.replace('100/200/300', '$Mage.Might'))}`);
  await newTable(sandbox, 'Mage');
  await pasteCells(sandbox, [
    ['Level', 'Might'],
    [1, 100],
    [2, 300],
  ]);
  const panel = await balanceTab(sandbox, 'Solve');
  await page.getByRole('combobox', { name: 'Runs a value' }).selectOption('50');
  await pickInGrid(panel, cell(sandbox, 'B3'));
  await expect(chosenNumber(panel)).toHaveAttribute('data-knob', 'Mage.Might[2]');
  await panel.getByLabel('What to vary').selectOption('factor');
  await expect(await solveFor(panel, 'Dealt', { averages: '340' })).toContainText('100/300 → 150/450');
  await sandbox.button('Write it into the text').click();
  await expectTableText(sandbox, ['Level,Might', '1,150', '2,450']);
});

test('ranks a kit’s numbers, and sends one on', async ({ sandbox, page }) => {
  await sandbox.open(LANCE);
  const panel = await balanceTab(sandbox, 'Which number matters');
  await sandbox.button('Rank').click();
  await done(page);
  await expect(panel.locator('ol [data-way]')).toHaveText(['−10', '+10', '−4', '+4', '−4', '+4']);
  await expect(panel.getByText('No effect in any run (1)')).toBeVisible();
  expect(await savedCsv(sandbox)).toContain('\r\nLance.Power,10,0.9,Dealt,140,130,-10,-10,true\r\n');
  await expectNoSeriousFault(page, BALANCE);

  await panel.getByLabel('Measure').selectOption('Blue.winRate');
  await expect(panel).toContainText('is stuck at 0%');
  await expect(panel.getByText('No effect in any run (4)')).toBeVisible();
  await panel.getByLabel('Measure').selectOption('Dealt');
  await panel.locator('[data-lever="Lance.Power"]').click();
  await expect(sandbox.litLines).toContainText('Power: 100');
  await sandbox.button('Solve for Lance.Power').click();
  await expect(page.getByLabel('What to vary')).toHaveValue('factor');
});

test('plays match-ups at two distances, and opens a fight', async ({ sandbox, page }) => {
  await sandbox.open(DUELS);
  const panel = await balanceTab(sandbox, 'Match-ups');
  await page.getByRole('combobox', { name: 'Runs a pair' }).selectOption('50');
  await panel.getByLabel('Starting distances').fill('2, 10');
  await sandbox.button('Play').click();
  await done(page);
  const [near, far] = [sandbox.panel('Starting 2 apart'), sandbox.panel('Starting 10 apart')];
  // Who strikes first decides whether the brute is hit once or twice.
  expect((await rowsOf(near))[0]).toMatch(/^Brute 100% lead \+[2-5]\d(\.\d)?% 100% lead \+100% 100%$/);
  expect((await rowsOf(far))[0]).toBe('Brute 0% lead −100% 0% 100% drawn 0%');
  expect(await savedCsv(sandbox)).toMatch(/\r\n10,Archer,Brute,Brute vs Archer,1,/);

  await far
    .getByRole('row', { name: /^Archer/ })
    .getByRole('button')
    .first()
    .click();
  await expect(sandbox.button('A loss')).toBeDisabled();
  await expectNoSeriousFault(page, BALANCE);
  await sandbox.button('A win').click();
  await expect(sandbox.scenario).toHaveValue('Brute vs Archer');
  await expect(sandbox.button('distance = 10')).toBeVisible();
  await sandbox.playhead.press('End');
  await expect(sandbox.value('brute.HP')).toHaveText('0');
  await sandbox.button('Back to Balance').click();
  await expect(panel).not.toContainText('has changed');

  await test.step('with an item', async () => {
    await panel.getByRole('combobox', { name: 'Compare' }).selectOption('Archer');
    await leaveOut(panel, ['Archer', 'Post']);
    await panel.getByLabel('Starting distances').fill('2');
    await sandbox.button('Play').click();
    await expect
      .poll(async () => (await rowsOf(near)).map((row) => row.replace(/ lead.*/, '')))
      .toEqual(['Archer 0%', 'Archer+Plate 100%']);
  });
});
