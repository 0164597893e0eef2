import type { Page } from '@playwright/test';
import { actOn, addFile, deleteFile, giveName, openSidebar, shownText } from './assets.js';
import { findDummy, pick } from './play.js';
import { DUEL } from './projects.js';
import { expect, test } from './sandbox.js';

const undo = (page: Page) => page.keyboard.press('ControlOrMeta+z');
const redo = (page: Page) => page.keyboard.press('ControlOrMeta+Shift+z');
const tabsOf = (page: Page) => page.getByRole('tablist', { name: 'Files' }).getByRole('tab');
const expectText = (page: Page, text: string) => expect.poll(() => shownText(page)).toBe(text);

test.beforeEach(({ sandbox }) => sandbox.open(DUEL, '&t=3'));

test('deleting a file asks first, and two deletes are both undone, after a reload too', async ({ sandbox, page }) => {
  for (const name of ['A', 'B']) {
    await addFile(page, `${name}.yaml`);
    await sandbox.editor.fill(`# all about ${name}`);
  }
  await actOn(page, 'A.yaml', 'Delete file');
  await sandbox.button('Cancel').click();
  await expect(tabsOf(page)).toHaveCount(3);
  await deleteFile(page, 'A.yaml');
  await deleteFile(page, 'B.yaml');
  await expect(tabsOf(page)).toHaveText(['Skill.yaml']);
  await expect(page.locator('[data-storage=saved]')).toBeAttached();
  await page.reload();
  await expect(sandbox.button('Undo')).toBeEnabled();
  await undo(page);
  await expectText(page, '# all about B');
  await undo(page);
  await expectText(page, '# all about A');
  await expect(tabsOf(page)).toHaveText(['Skill.yaml', 'A.yaml', 'B.yaml']);
});

test('a cast, a drag and a rename are a step each, wherever the focus is', async ({ sandbox, page }) => {
  const texts = [DUEL];
  const noteStep = async (sign: string | RegExp) => {
    await expect(sandbox.editor).toContainText(sign);
    texts.push(await shownText(page));
  };
  await sandbox.drag(await findDummy(sandbox), 88, -44);
  await noteStep('[7, 1]');
  await sandbox.playhead.press('Escape');
  await pick(sandbox, 'mage');
  await page.keyboard.press('1');
  await noteStep('Unit: mage, Cast: Bolt');
  await openSidebar(page, 'Assets');
  await actOn(page, 'Duel', 'Rename');
  await giveName(page, 'Spar');
  await noteStep('Spar:');

  const places = [sandbox.scenario, sandbox.playhead, sandbox.button('Samples')];
  for (const [index, place] of places.entries()) {
    await place.focus();
    await undo(page);
    await expectText(page, texts[2 - index] ?? '');
  }
  await expect(sandbox.button('Undo').first()).toBeDisabled();
  for (const text of texts.slice(1)) {
    await redo(page);
    await expectText(page, text);
  }
});

test('undo turns to the file that it changes, and back to the scenario that it renames', async ({ sandbox, page }) => {
  await addFile(page, 'Notes.yaml');
  await sandbox.scenario.selectOption('Frail');
  await openSidebar(page, 'Assets');
  await actOn(page, 'Frail', 'Rename');
  await giveName(page, 'Weak');
  await expect(sandbox.scenario).toHaveValue('Weak');
  await page.getByRole('tab', { name: 'Notes.yaml' }).click();
  await sandbox.editor.press('ControlOrMeta+z');
  await expectText(page, DUEL);
  await expect(sandbox.scenario).toHaveValue('Frail');
});

test('undo of typing selects what was typed over, and a search box keeps its own undo', async ({ sandbox, page }) => {
  await sandbox.editor.getByText('80', { exact: true }).dblclick();
  await page.keyboard.insertText('999');
  await page.getByLabel('Filter by text').pressSequentially('orb');
  await undo(page);
  await expect(page.getByLabel('Filter by text')).not.toHaveValue('orb');
  await expect(sandbox.editor).toContainText('[999, 130]');
  await sandbox.editor.press('ControlOrMeta+z');
  await page.keyboard.type('7');
  await expect(sandbox.editor).toContainText('[7, 130]');
});

test('a notice’s Undo takes back its own change, and leaves later typing alone', async ({ sandbox, page }) => {
  await addFile(page, 'A.yaml');
  await sandbox.editor.fill('# kept');
  await deleteFile(page, 'A.yaml');
  await sandbox.retype('80', '9');
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(tabsOf(page)).toHaveText(['Skill.yaml', 'A.yaml']);
  await expect(sandbox.editor).toContainText('[9, 130]');
});

test('in a field, undo takes back typing that is not yet written, and then the project’s steps', async ({
  sandbox,
  page,
}) => {
  const base = (await openSidebar(page, 'Stats')).getByLabel('Base', { exact: true });
  await sandbox.button('Core.MAX_HP').click();
  await base.fill('250');
  await base.press('Enter');
  await expect(sandbox.value('dummy.HP')).toHaveText('170');
  await base.pressSequentially('9');
  await undo(page);
  await expect(base).toHaveValue('250');
  await undo(page);
  await expect(sandbox.value('dummy.HP')).toHaveText('920');
  await expect(base).toHaveValue('1000');

  await redo(page);
  await sandbox.button('Form').click();
  await page.getByLabel('Definition', { exact: true }).selectOption('Might');
  await page.getByRole('form').getByRole('button', { name: 'Add to Add attributes' }).click();
  await page.keyboard.type('amr');
  await undo(page);
  await expect(page.locator('input:focus')).toHaveValue('');
  await expect(sandbox.button('Redo')).toBeDisabled();
});

test('a rename drops swept numbers that use the old name, and undo brings them back', async ({ sandbox, page }) => {
  await sandbox.open(DUEL.replace('[80, 130]', '$ATK'), '&t=3&set=mage.ATK=300');
  await openSidebar(page, 'Stats');
  await actOn(page, 'Core.ATK', 'Rename');
  await giveName(page, 'Power');
  await expect(sandbox.value('dummy.HP')).toHaveText('900');
  await expect(sandbox.button('mage.ATK = 300')).toBeHidden();
  await undo(page);
  await expect(sandbox.value('dummy.HP')).toHaveText('700');
});
