/** The sidebar, as a user meets it. */
import { expect, type Locator, type Page } from '@playwright/test';

const TITLES = { Files: 'Files', Assets: 'Assets', Tags: 'Tags', Stats: 'Attributes' } as const;

export async function openSidebar(page: Page, view: keyof typeof TITLES): Promise<Locator> {
  const button = page.getByRole('navigation', { name: 'Project' }).getByRole('button', { name: view });
  if ((await button.getAttribute('aria-expanded')) !== 'true') await button.click();
  const panel = page.getByRole('region', { name: TITLES[view], exact: true });
  await expect(panel).toBeVisible();
  return panel;
}

/** Answers the dialog that asks for a name. */
export async function giveName(page: Page, name: string): Promise<void> {
  const field = page.getByRole('dialog').getByRole('textbox', { name: 'Name' });
  await field.fill(name);
  await field.press('Enter');
}

/** `kind` is as in the button's name: `effect`, `ability`, `scenario`, ... */
export async function createDefinition(page: Page, kind: string, name: string): Promise<void> {
  const assets = await openSidebar(page, 'Assets');
  await assets.getByRole('button', { name: `New ${kind}`, exact: true }).click();
  await giveName(page, name);
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function addFile(page: Page, name: string): Promise<void> {
  await (await openSidebar(page, 'Files')).getByRole('button', { name: 'New file' }).click();
  await giveName(page, name);
  await expect(page.getByRole('tab', { name: name.replace('.yaml', ''), selected: true })).toBeVisible();
}

export async function deleteFile(page: Page, name: string): Promise<void> {
  await openSidebar(page, 'Files');
  await actOn(page, name, 'Delete file');
  await page
    .getByRole('dialog', { name: `Delete ${name}?` })
    .getByRole('button', { name: 'Delete file' })
    .click();
}

export async function actOn(page: Page, name: string, action: string): Promise<void> {
  await page.getByRole('button', { name: `Actions on ${name}`, exact: true }).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

/** The whole text of the file shown, which must be short enough for the editor to draw all of it. */
export async function shownText(page: Page): Promise<string> {
  return (await page.locator('.cm-line').allTextContents()).join('\n');
}
