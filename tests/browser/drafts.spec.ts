import { DUEL } from './projects.js';
import { expect, Sandbox, test } from './sandbox.js';

async function editAndSave(sandbox: Sandbox, from: string, to: string): Promise<void> {
  await sandbox.retype(from, to);
  await expect(sandbox.page.locator('[data-storage=saved]')).toBeAttached();
}

test('a link sets the scenario, level, seed and moment', async ({ sandbox, page }) => {
  await sandbox.open(DUEL, '&t=1.5&level=2&seed=9');
  await expect(sandbox.value('dummy.HP')).toHaveText('870');
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('9');
  await expect(sandbox.button('Play')).toBeVisible();
  await sandbox.open(DUEL, '&scenario=Frail&t=1');
  await expect(sandbox.value('dummy.HP')).toHaveText('50');
});

test('an edit survives a reload, and a sample never replaces it', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await editAndSave(sandbox, '80', '333');
  await page.reload();
  await expect(sandbox.editor).toContainText('[333, 130]');

  await sandbox.button('Samples').click();
  await page.getByRole('textbox', { name: 'Search by name or mechanic' }).fill('arc relay');
  await page.getByRole('link', { name: /^Arc Relay/ }).click();
  await expect(sandbox.editor).toContainText('# Title: Arc Relay');

  await sandbox.choose(/^Project/, 'Your drafts');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
  await sandbox.button(/^From a link/).click();
  await expect(sandbox.editor).toContainText('[333, 130]');
});

test('two tabs on one draft keep both versions', async ({ sandbox, page, context }) => {
  await sandbox.open(DUEL);
  await editAndSave(sandbox, '80', '111');
  const other = new Sandbox(await context.newPage());
  await other.page.goto(page.url());
  await editAndSave(other, '130', '222');
  await editAndSave(sandbox, '130', '333');
  await expect(page).not.toHaveURL(other.page.url());
  await Promise.all([page.reload(), other.page.reload()]);
  await expect(sandbox.editor).toContainText('[111, 333]');
  await expect(other.editor).toContainText('[111, 222]');
});

test('without storage the page says so and keeps working', async ({ sandbox, page }) => {
  await page.addInitScript(() => {
    const forbid = () => {
      throw new DOMException('Forbidden', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get: forbid });
  });
  await sandbox.open(DUEL, '&t=2');
  await sandbox.retype('80', '9');
  await expect(sandbox.value('dummy.HP')).toHaveText('991');
  await expect(page.getByRole('alert')).toHaveText('Not saved');
});

test('a draft that never finished running waits to be asked', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await editAndSave(sandbox, '80', '9');
  // What a tab leaves behind when it is killed in the middle of a run.
  const id = page.url().split('#draft=')[1] ?? '';
  await page.addInitScript((id) => localStorage.setItem(`gaslab.running.${id}`, '1'), id);
  await page.reload();
  await expect(sandbox.panel('Arena')).toContainText('did not finish');
  await expect(sandbox.editor).toContainText('[9, 130]');
  await expect(sandbox.playhead).toBeHidden();
  await sandbox.button('Run again').click();
  await expect(sandbox.playhead).toBeVisible();
});

test('a sample that does not exist is said not to', async ({ sandbox, page }) => {
  await sandbox.visit('#sample=no-such-thing');
  await expect(page.getByText('“no-such-thing” could not be opened')).toBeVisible();
});

test('a skill file in a link takes the name that its scenario calls it by', async ({ sandbox, page }) => {
  await sandbox.open(
    'MainActions: [{Damage: 7}]\nScenarios:\n  Try: {Units: {a: {Abilities: [Zap]}, b: {}}, Script: [{At: 0, Cast: Zap}]}',
    '&t=1',
  );
  await expect(sandbox.value('b.HP')).toHaveText('993');
  await expect(page.getByRole('tab', { name: 'Zap.yaml' })).toBeVisible();
  await expect(page).toHaveURL(/#src=/);
});
