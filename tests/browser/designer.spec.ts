/** The road of docs/balancing.md: from a spreadsheet to an even fight and a hero sheet. */
import { readFileSync } from 'node:fs';
import { balanceTab, chosenNumber, pickInGrid, solveFor } from './balance.js';
import { cell, expectTableText, newTable, pasteCells, showFile } from './grid.js';
import { expect, test } from './sandbox.js';
import { downloadSheet, figuresIn } from './sheet.js';

const sample = (name: string) =>
  readFileSync(new URL(`../../samples/starters/even-fight/${name}`, import.meta.url), 'utf8');
const ROWS = sample('Mage.csv')
  .trim()
  .split('\n')
  .map((line) => line.split(','));
const LEVELS = [1, 2, 3, 4, 5];

test('a pasted table becomes a kit, an even fight at every level, and a sheet', async ({ sandbox, page }) => {
  await sandbox.open('Abilities: {Lance: {MainActions: [Damage: 1]}}');
  const yaml = String(await sandbox.panel('Editor').locator('[role=tab] [data-tip]').first().getAttribute('data-tip'));

  await test.step('paste the table, and write a kit on it', async () => {
    await newTable(sandbox, 'Mage');
    await pasteCells(sandbox, ROWS);
    await expect(cell(sandbox, 'D6')).toHaveText('120');
    await showFile(sandbox, yaml);
    await sandbox.paste(sample('main.yaml'));
    await expect(sandbox.scenario).toHaveValue('Duel');
  });

  const factor = await test.step('solve one factor for every level', async () => {
    await showFile(sandbox, 'Mage.csv');
    const panel = await balanceTab(sandbox, 'Solve');
    await page.getByRole('combobox', { name: 'Runs a value' }).selectOption('200');
    await pickInGrid(panel, cell(sandbox, 'D1'));
    await expect(chosenNumber(panel)).toHaveAttribute('data-knob', 'Mage.Lance');
    const answer = await solveFor(panel, 'Blue.winRate', { from: '0.8', to: '2', averages: '50' });
    await expect(answer).toContainText('Every level is on target.');
    await expect(panel.getByRole('table').getByText('On target')).toHaveCount(LEVELS.length);
    return Number(/Mage\.Lance × ([\d.]+)/.exec(await answer.innerText())?.[1]);
  });

  const lances = await test.step('write it back', async () => {
    await sandbox.button('Write it into the text').click();
    // To four digits, with a half going up. In thousandths, as 75 × 1.333 is no half to a float.
    const scale = (value: number) => Number((value * Math.round(1000 * factor) + 0.5).toPrecision(4)) / 1000;
    const scaled = ROWS.slice(1).map((row) => scale(Number(row[3])));
    const lines = ROWS.map((row, at) => [...row.slice(0, 3), scaled[at - 1] ?? row[3]].join(','));
    await expectTableText(sandbox, lines);
    return scaled;
  });
  expect(factor).toBeGreaterThan(1.2);

  await test.step('the sheet’s numbers are the run’s', async () => {
    const sheet = await downloadSheet(sandbox, 'CSV');
    const damage = figuresIn(sheet, 'Mage', 'Lance', 'Damage');
    const health = figuresIn(sheet, 'Ogre', 'Ogre', 'MAX_HP');
    await sandbox.button('Back to the timeline').click();
    await sandbox.playhead.press('Home');
    for (const [at, level] of LEVELS.entries()) {
      expect(damage[at]).toBeCloseTo(Number(lances[at]) + Number(ROWS[level]?.[2]) / 2, 6);
      await page.getByRole('spinbutton', { name: 'Level' }).fill(String(level));
      // The first lance lands at once, and the ogre's first swing later.
      const left = Number((Number(health[at]) - Number(damage[at])).toFixed(6));
      await expect(sandbox.value('ogre.HP')).toHaveText(String(left));
      await expect(sandbox.value('mage.HP')).toHaveText(String(figuresIn(sheet, 'Mage', 'Mage', 'MAX_HP')[at]));
    }
  });
});
