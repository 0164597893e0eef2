import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { DUEL } from './projects.js';
import { expect, Sandbox, test } from './sandbox.js';
import { downloaded, fillStorage } from './sharing.js';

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

/** A second tab on something else, with the list of drafts open. */
async function listInAnotherTab({ page }: Sandbox): Promise<Sandbox> {
  const other = new Sandbox(await page.context().newPage());
  await other.visit('#sample=melee&t=0');
  await other.choose(/^Project/, 'Your drafts');
  return other;
}

test('Delete and Undo in one tab keep what another has typed since the list opened', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await editAndSave(sandbox, '80', '111');
  const other = await listInAnotherTab(sandbox);
  await editAndSave(sandbox, '130', '222');
  await other.button('Delete From a link').click();
  await expect(page.getByRole('alert')).toHaveText('Deleted in another tab');
  await other.page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await expect(page.locator('[data-storage=saved]')).toBeAttached();
  await page.reload();
  await expect(sandbox.editor).toContainText('[111, 222]');
});

test('typing between another tab’s Delete and Undo makes twins, which the list tells apart', async ({
  sandbox,
  page,
}) => {
  await sandbox.open(DUEL);
  await editAndSave(sandbox, '80', '111');
  const other = await listInAnotherTab(sandbox);
  await other.button('Delete From a link').click();
  await expect(sandbox.button('Keep it')).toBeVisible();
  await editAndSave(sandbox, '130', '222');
  await other.page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  const rows = other.page.getByRole('dialog').getByRole('listitem');
  await expect(rows).toHaveText([/Skill\.yaml:12.*\[111, 222\]/, /Skill\.yaml:12.*\[111, 130\]/]);
  await page.reload();
  await expect(sandbox.editor).toContainText('[111, 222]');
});

test('a tab says that another has gone on with its draft, and opens that', async ({ sandbox, page, context }) => {
  await sandbox.open(DUEL);
  await editAndSave(sandbox, '80', '111');
  const other = new Sandbox(await context.newPage());
  await other.page.goto(page.url());
  await editAndSave(other, '130', '222');
  await expect(page.getByRole('alert')).toHaveText('Changed in another tab');
  await sandbox.button('Open that').click();
  await expect(sandbox.editor).toContainText('[111, 222]');
});

for (const wasStored of [false, true]) {
  test(`with storage full, Forward returns to the edit of a draft that was ${wasStored ? '' : 'never '}stored`, async ({
    sandbox,
    page,
  }) => {
    await sandbox.visit('#sample=melee&t=0');
    await sandbox.open(DUEL);
    await expect(sandbox.editor).toContainText('[80, 130]');
    if (wasStored) await editAndSave(sandbox, '130', '222');
    await fillStorage(page);
    await sandbox.retype('80', '555');
    await expect(page.getByRole('alert')).toHaveText('Not saved');
    await page.goBack();
    await expect(sandbox.editor).not.toContainText('Orb');
    await page.goForward();
    await expect(sandbox.editor).toContainText('[555, ');
    await sandbox.playhead.press('End');
    await expect(sandbox.value('dummy.HP')).toHaveText('445');
    await expect(page.getByRole('alert')).toHaveText('Not saved');
  });
}

for (const isGranted of [true, false]) {
  test(`the first save asks for persistence, ${isGranted ? 'which is enough' : 'and without it a download stays on offer'}`, async ({
    sandbox,
    page,
  }) => {
    await page.addInitScript((isGranted) => {
      StorageManager.prototype.persist = () => {
        document.documentElement.dataset.asked = 'yes';
        return Promise.resolve(isGranted);
      };
    }, isGranted);
    await sandbox.open(DUEL);
    await expect(page.locator('html')).not.toHaveAttribute('data-asked');
    await editAndSave(sandbox, '80', '111');
    await expect(page.locator('html')).toHaveAttribute('data-asked');
    if (isGranted) return expect(sandbox.button('Download')).toBeHidden();
    const zip = unzipSync(readFileSync(await downloaded(page, () => sandbox.button('Download').click())));
    expect(Object.values(zip).map((bytes) => strFromU8(bytes))).toEqual([DUEL.replace('[80', '[111')]);
  });
}
