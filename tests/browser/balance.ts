/** Steps in the Balance view. */
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { expect, type Sandbox } from './sandbox.js';

export const done = (page: Page) => expect(page.getByText(/^Done in/)).toBeVisible({ timeout: 60_000 });

/** Opens the view if it is closed, and gives the tab's panel. */
export async function balanceTab(sandbox: Sandbox, tab: string): Promise<Locator> {
  const toggle = sandbox.button('Balance');
  if ((await toggle.getAttribute('aria-pressed')) !== 'true') await toggle.click();
  await sandbox.page.getByRole('tab', { name: tab }).click();
  return sandbox.page.getByRole('tabpanel', { name: tab });
}

/** Of the last range, where there are two. */
export async function fill(panel: Locator, fields: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(fields))
    await panel.getByRole('spinbutton', { name, exact: true }).last().fill(value);
}

/** The button that shows the last range's number. Its `data-knob` is that number's name, or its list's. */
export const chosenNumber = (panel: Locator) => panel.locator('[data-knob]').last();

/** From then on, a click on a number in the text or a grid chooses it for the last range. */
export async function startPicking(panel: Locator): Promise<void> {
  if ((await chosenNumber(panel).getAttribute('aria-expanded')) !== 'true') await chosenNumber(panel).click();
}

/** Clicks a number in the first line of the editor that holds `line`. `whole` takes its list. */
export async function pickInText(panel: Locator, line: string, number: string, whole = false): Promise<void> {
  await startPicking(panel);
  const marks = panel.page().locator('.cm-line', { hasText: line }).locator('.cm-pickable');
  const exactly = new RegExp(`^${number.replace('.', '\\.')}$`);
  await marks
    .filter({ hasText: exactly })
    .first()
    .click({ modifiers: whole ? ['Shift'] : [] });
}

/** Clicks a grid's cell, or its heading for the whole column. */
export async function pickInGrid(panel: Locator, cell: Locator): Promise<void> {
  await startPicking(panel);
  await expect(panel.page().getByText('Click a number to vary it')).toBeVisible();
  await cell.click();
}

/** Through the dialog, which also has what is written nowhere. */
export async function pickByName(panel: Locator, name: string): Promise<void> {
  await startPicking(panel);
  await panel.getByRole('button', { name: 'Find a number…' }).click();
  const dialog = panel.page().getByRole('dialog', { name: 'Choose a number' });
  await dialog.getByRole('searchbox').fill(name);
  await dialog.getByRole('button', { name: `${name} = ` }).click();
}

/** For the number that was picked. `fields` are `averages`, and maybe `from` and `to`. Gives the answer. */
export async function solveFor(panel: Locator, measure: string, fields: Record<string, string>): Promise<Locator> {
  await panel.getByRole('combobox', { name: 'Measure' }).selectOption(measure);
  await fill(panel, fields);
  await panel.getByRole('button', { name: 'Solve', exact: true }).click();
  await done(panel.page());
  return panel.getByRole('status').first();
}

export async function savedCsv(sandbox: Sandbox): Promise<string> {
  const [download] = await Promise.all([sandbox.page.waitForEvent('download'), sandbox.button('Save as CSV').click()]);
  return readFile(await download.path(), 'utf8');
}

/** Unticks presets in the Match-ups tab. */
export async function leaveOut(panel: Locator, presets: readonly string[]): Promise<void> {
  await panel.getByRole('button', { name: /^Presets: / }).click();
  for (const name of presets) await panel.page().getByRole('menuitemcheckbox', { name, exact: true }).click();
  await panel.page().keyboard.press('Escape');
}
