/** Hero sheets, as a user gets them. */
import { readFile } from 'node:fs/promises';
import type { Sandbox } from './sandbox.js';

/** Downloads the project's sheets through their dialog, closes that, and gives the file's text. */
export async function downloadSheet(sandbox: Sandbox, format: 'Web page' | 'Markdown' | 'CSV'): Promise<string> {
  const { page } = sandbox;
  await sandbox.choose(/^Project/, 'Hero sheets');
  const dialog = page.getByRole('dialog', { name: 'Hero sheets' });
  await dialog.getByRole('tab', { name: format }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    dialog.getByRole('button', { name: 'Download' }).click(),
  ]);
  await dialog.getByRole('button', { name: 'Close' }).click();
  return readFile(await download.path(), 'utf8');
}

/** A row's numbers at each level, from a sheet in CSV whose names need no quotes. */
export function figuresIn(csv: string, preset: string, card: string, figure: string): number[] {
  const row = csv.split('\n').find((line) => line.startsWith(`${preset},${card},${figure},`));
  return row?.split(',').slice(3).map(Number) ?? [];
}
