import type { Locator } from '@playwright/test';
import { writeXlsx } from 'hucre/xlsx';
import { expectNoSeriousFault } from './accessibility.js';
import { balanceTab, chosenNumber, startPicking } from './balance.js';
import { showForm } from './forms.js';
import { cell, cellInput, expectTableText, newTable, pasteCells, showFile } from './grid.js';
import { expect, type Sandbox } from './sandbox.js';
import { share, test } from './sharing.js';

const KIT = `Abilities:
  Lance: {Cooldown: 9/8/7, MainActions: [Damage: $Mage.Lance]}
Presets:
  Hero: {Abilities: [Lance]}
Scenarios:
  Spar:
    Duration: 1
    Units: {mage: {Preset: Hero, Level: 2}, dummy: {}}
    Script: [Cast: Lance]
`;

async function openKit(sandbox: Sandbox): Promise<void> {
  await sandbox.page.goto(`./#src=${encodeURIComponent(KIT)}&t=1`);
  await newTable(sandbox, 'Mage');
  await pasteCells(sandbox, [
    ['Level', 'Lance', 'Gold'],
    [1, '80,5', '1.200'],
    [2, 120, '1.300'],
    [3, 160, '1.400'],
  ]);
  await expect(sandbox.value('dummy.HP')).toHaveText('880');
}

async function openFile(sandbox: Sandbox, name: string, content: string | Uint8Array): Promise<void> {
  const choosing = sandbox.page.waitForEvent('filechooser');
  await sandbox.choose(/^Project/, 'Open files or a zip…');
  await (await choosing).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

test('a pasted table is edited as a spreadsheet is, and the run follows', async ({ sandbox, page }) => {
  await openKit(sandbox);
  await cell(sandbox, 'A4').click();
  await page.keyboard.press('ArrowDown');
  // With no pause, so that each edit is made before the last is read.
  const keys = '4 Tab Tab 1 5 Enter 5 Tab 3 0 0 Tab 1 6 Enter Control+z'.split(' ');
  for (const key of keys) await page.keyboard.press(key);
  await expect(cellInput(sandbox)).toHaveAccessibleName('C6, $Mage.Gold');

  await cell(sandbox, 'B2').dblclick();
  await page.keyboard.press('Home');
  await page.keyboard.type('1');
  await page.keyboard.press('Escape');
  await page.keyboard.type('100');
  await page.getByRole('columnheader', { name: 'B', exact: true }).click();
  await sandbox.choose('Fill', 'Along a line');
  await expect(sandbox.value('dummy.HP')).toHaveText('850');
  await expect(cellInput(sandbox)).toBeFocused();
  await expectNoSeriousFault(page);

  await cell(sandbox, 'C1').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Delete columns' }).click();
  await expectTableText(sandbox, ['Level,Lance', '1,100', '2,150', '3,200', '4,250', '5,300']);
});

test('no table can be made until a link that waits for the engine has opened', async ({ sandbox, page }) => {
  const engine = Promise.withResolvers<undefined>();
  await page.context().route('**/*.wasm', (route) => engine.promise.then(() => route.continue()));
  await page.goto(`./#src=${encodeURIComponent(KIT)}&t=1`);
  await sandbox.button('File actions').click({ force: true });
  await expect(page.getByRole('menu')).toBeHidden();
  engine.resolve(undefined);
  await newTable(sandbox, 'Mage');
  await pasteCells(sandbox, [
    ['Level', 'Lance'],
    [1, 80],
  ]);
  await expect(sandbox.value('dummy.HP')).toHaveText('920');
});

test('cells are copied and cut, and an input method types in them', async ({ sandbox, page, context }) => {
  await context.grantPermissions(['clipboard-read']);
  await openKit(sandbox);
  await cell(sandbox, 'B2').click();
  for (const key of ['Control+Shift+ArrowDown', 'Shift+ArrowRight', 'Control+c']) await page.keyboard.press(key);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('80.5\t1200\n120\t1300\n160\t1400');

  await cell(sandbox, 'C2').hover();
  await page.mouse.down();
  await cell(sandbox, 'C4').hover();
  await page.mouse.up();
  for (const key of ['Control+x', 'ArrowRight', 'Control+v', 'ArrowUp']) await page.keyboard.press(key);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: 'jin', selectionStart: 3, selectionEnd: 3 });
  await devtools.send('Input.insertText', { text: '金币' });
  await expectTableText(sandbox, ['Level,Lance,Gold,金币', '1,80.5,,1200', '2,120,,1300', '3,160,,1400']);
});

test('an error is marked on its cell, and its link leads there', async ({ sandbox, page }) => {
  await openKit(sandbox);
  await cell(sandbox, 'B3').click();
  await page.keyboard.type('12 +\n');
  await expect(cell(sandbox, 'B3')).toHaveAttribute('aria-invalid', 'true');
  await showFile(sandbox, 'Skill.yaml');
  await page
    .getByRole('button', { name: /Mage\.csv/ })
    .first()
    .click();
  await expect(cellInput(sandbox)).toBeFocused();
  await expect(cellInput(sandbox)).toHaveAccessibleName(/^B3, \$Mage\.Lance, 12 \+, \S/);
});

test('a kit’s numbers by level are edited where they are written', async ({ sandbox, page }) => {
  await openKit(sandbox);
  await sandbox.button('Levels').click();
  const numbersOf = (name: RegExp) =>
    page
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name }) })
      .getByRole('gridcell');
  await expect(numbersOf(/Cooldown/)).toHaveText(['9', '8', '7']);
  await numbersOf(/Cooldown/)
    .nth(1)
    .click();
  await pasteCells(sandbox, [['7,5', 6]]);
  await numbersOf(/Mage Lance/)
    .nth(1)
    .click();
  await page.keyboard.type('130\n');
  await expect(sandbox.value('dummy.HP')).toHaveText('870');
  await expectNoSeriousFault(page);
  await showFile(sandbox, 'Skill.yaml');
  await expect(sandbox.editor).toContainText('Cooldown: 9/7.5/6,');
});

test('a workbook joins the project, and its table is renamed, replaced and shared', async ({
  sandbox,
  page,
  stranger,
}) => {
  await page.goto(`./#src=${encodeURIComponent(KIT)}&t=1`);
  const sheets = [
    {
      name: 'Mage',
      rows: [
        ['Level', 'Lance'],
        [1, 10],
        [2, 0.1 + 20.2],
      ],
    },
    {
      name: 'Notes',
      rows: [
        ['Name', 'Why'],
        ['Lance', 'too strong'],
        ['Lance', 'too slow'],
      ],
    },
  ];
  await openFile(sandbox, 'Balance.xlsx', await writeXlsx({ sheets }));
  await expect(sandbox.value('dummy.HP')).toHaveText('979.7');

  await sandbox.choose('File actions', 'Rename file');
  await page.getByRole('dialog').getByRole('textbox').fill('data/levels.csv');
  await page.keyboard.press('Enter');
  await openFile(sandbox, 'levels.csv', 'Level;Lance\r\n1;5\r\n2;7,5\r\n');
  await expect(page.getByText('Brought data/levels.csv up to date.')).toBeVisible();
  await expect(sandbox.value('dummy.HP')).toHaveText('992.5');

  await stranger.page.goto(await share(sandbox));
  await expect(page.getByText(/left out: Notes\.csv/)).toBeVisible();
  await stranger.playhead.press('End');
  await expect(stranger.value('dummy.HP')).toHaveText('992.5');
});

test('Balance takes a cell, one number of an expression, or a column', async ({ sandbox, page }) => {
  await openKit(sandbox);
  await cell(sandbox, 'B4').click();
  await page.keyboard.type('60 + 50% * $ATK\n');
  const panel = await balanceTab(sandbox, 'Sweep');
  async function expectChosen(target: Locator, name: string): Promise<void> {
    await startPicking(panel);
    await expect(cell(sandbox, 'B3').locator('mark')).toBeVisible();
    await target.click();
    await expect(chosenNumber(panel)).toHaveAttribute('data-knob', name);
  }
  await expectChosen(cell(sandbox, 'B3'), 'Mage.Lance[2]');
  await expectChosen(cell(sandbox, 'B4').getByText('50%', { exact: true }), 'Mage.Lance#2[3]');
  await expectChosen(page.getByRole('columnheader', { name: 'B', exact: true }), 'Mage.Lance');
});

test('a large table draws only what is in view', async ({ sandbox, page }) => {
  await sandbox.open('MainActions: [Damage: 1]');
  const rows = Array.from({ length: 5_000 }, (_, row) => `Wolf${row},${row}\n`);
  await openFile(sandbox, 'monsters.csv', `Name,Bounty\n${rows.join('')}`);
  await expect(cellInput(sandbox)).toBeFocused();
  await page.keyboard.press('Control+End');
  await expect(cell(sandbox, 'B5001')).toBeInViewport();
  await expect(page.getByRole('columnheader', { name: 'Bounty' })).toBeVisible();
  expect(await page.getByRole('grid').getByRole('row').count()).toBeLessThan(60);
});

test('the forms show a table’s attributes, and add one beside them', async ({ sandbox, page }) => {
  await page.goto(`./#src=${encodeURIComponent('Presets:\n  Hero: {Attributes: $Mage}\n')}`);
  await openFile(sandbox, 'Mage.csv', 'Level,MAX_HP\n1,500\n');
  await expect(cellInput(sandbox)).toBeFocused();
  await showFile(sandbox, 'Skill.yaml');
  const form = await showForm(sandbox);
  await expect(form.root).toContainText('All that its table has');
  await form.pick('Add to Attributes', 'ATK');
  await sandbox.button('Text').click();
  await expect(sandbox.editor).toContainText('Attributes: [$Mage, {ATK: ');
});
