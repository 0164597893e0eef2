/** Whatever a project calls its things, every view shows that as text, and every export keeps it so. */
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { openSidebar } from './assets.js';
import { showForm } from './forms.js';
import { expect, type Sandbox } from './sandbox.js';
import { downloaded, test } from './sharing.js';

const PROJECT = `Effects:
  NAME: {Duration: 9, AddAttributes: {ATK: 1}, GrantedTags: [NAME], Description: NAME, Color: NAME, Icon: NAME}
Abilities:
  NAME:
    Description: NAME
    Cooldown: 1
    MainActions: [{ApplyEffect: NAME}, {Damage: 7}, {PlayCue: NAME}]
Scenarios:
  NAME:
    Duration: 3
    Units:
      NAME: {Abilities: [NAME], Team: NAME}
      dummy: {}
    Script: [{At: 0, Cast: NAME}]
    Measures: {NAME: $dummy.HP}
`;

/** The page keeps what it ever held of markup that a name could have made. */
function watchForMarkup(page: Page) {
  return page.addInitScript(() => {
    const look = () => document.querySelector('img[src=leak], [style*=leak]') && console.log('A name became markup.');
    new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

async function visitPanels(sandbox: Sandbox, name: string): Promise<void> {
  await expect(sandbox.panel('Log')).toContainText(`${name} casts ${name} at dummy`);
  await sandbox.panel('Log').getByText(`dummy gains ${name} from`).click();
  await expect(sandbox.why).toContainText(`${name} casts ${name}`);
  await sandbox.panel('Watcher').getByText(name, { exact: true }).nth(1).hover();
  await expect(sandbox.page.getByRole('tooltip')).toContainText(name);
  await sandbox.playhead.press('p');
  await sandbox.button('Try the next seed').click();
  await expect(sandbox.page.getByRole('tabpanel', { name: 'Compare' })).toContainText('Nothing has moved');
}

async function visitEditors(sandbox: Sandbox, name: string): Promise<void> {
  const { page } = sandbox;
  await sandbox.editor.focus();
  for (const key of ['ControlOrMeta+Home', 'ArrowDown', 'End', 'Home', 'ArrowRight', 'ArrowRight', 'ControlOrMeta+i'])
    await page.keyboard.press(key);
  await expect(page.locator('.cm-help p')).toHaveText(name);
  await expect(await openSidebar(page, 'Assets')).toContainText(name);
  const tags = await openSidebar(page, 'Tags');
  await tags.getByRole('button', { name, exact: true }).click();
  await expect(tags.getByRole('list', { name: 'Granted by' })).toContainText(name);
  const form = await showForm(sandbox);
  await expect(form.input('Description')).toHaveValue(name);
}

async function saved(sandbox: Sandbox, action: () => Promise<void>): Promise<string> {
  const path = await downloaded(sandbox.page, action);
  expect(path).toMatch(/[\\/][\w-]+\.(csv|json)$/);
  return readFile(path, 'utf8');
}

for (const [name, cell] of [
  ['=<img src=leak>', "'=<img src=leak>"],
  ['__proto__', '__proto__'],
] as const) {
  test(`a project in which everything is called ${name}`, async ({ sandbox, page }) => {
    await watchForMarkup(page);
    await sandbox.open(PROJECT.replaceAll('NAME', `'${name}'`), '&t=1');
    await visitPanels(sandbox, name);
    await visitEditors(sandbox, name);

    const trace = await saved(sandbox, () => sandbox.choose('Export', 'Trace as JSON'));
    expect(JSON.parse(trace)).toMatchObject({ scenario: name });
    await sandbox.button('Balance').click();
    await expect(page.getByText(/^Done in/)).toBeVisible();
    await expect(page.getByRole('rowheader', { name, exact: true })).toBeVisible();
    const results = await saved(sandbox, () => sandbox.button('Save as CSV').click());
    expect(results).toContain(`\r\n${cell},993,`);
    expect(results).not.toMatch(/(^|,)"?=/m);
  });
}
