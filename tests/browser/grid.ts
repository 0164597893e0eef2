/** The grid as a user meets it. */
import type { Locator } from '@playwright/test';
import { expect, type Sandbox } from './sandbox.js';

/** By its address, such as `B2`, among the first 26 columns. */
export function cell({ page }: Sandbox, address: string): Locator {
  const [row, column] = [Number(address.slice(1)) + 1, address.charCodeAt(0) - 63];
  return page.locator(`[role=grid] [aria-rowindex="${row}"] [aria-colindex="${column}"]`);
}

/** What has the keys. Its name says which cell is active, and what that holds. */
export function cellInput(sandbox: Sandbox): Locator {
  return sandbox.panel('Editor').locator('[role=grid] + textarea');
}

/** Makes `NAME.csv` and its line of `Tables`, and leaves the focus on its first cell. */
export async function newTable(sandbox: Sandbox, name: string): Promise<void> {
  await sandbox.choose('File actions', 'New table');
  await sandbox.page.getByRole('dialog').getByRole('textbox').fill(name);
  await sandbox.page.keyboard.press('Enter');
  await expect(cellInput(sandbox)).toBeFocused();
}

/** At the selection, as a spreadsheet puts them on the clipboard. */
export async function pasteCells(sandbox: Sandbox, rows: readonly (readonly (string | number)[])[]): Promise<void> {
  await cellInput(sandbox).evaluate(
    (input, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    rows.map((row) => `${row.join('\t')}\r\n`).join(''),
  );
}

export async function showFile(sandbox: Sandbox, name: string): Promise<void> {
  await sandbox
    .panel('Editor')
    .getByRole('tab')
    .filter({ has: sandbox.page.locator(`[data-tip="${name}"]`) })
    .click();
}

/** Looks at the text of the table in view, and goes back to its grid. */
export async function expectTableText(sandbox: Sandbox, lines: readonly string[]): Promise<void> {
  await sandbox.button('Text').click();
  await expect(sandbox.editor.locator('.cm-line')).toHaveText([...lines, '']);
  await sandbox.button('Grid').click();
}
