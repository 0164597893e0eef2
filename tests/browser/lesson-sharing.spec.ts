import { pathToFileURL } from 'node:url';
import { DUEL } from './projects.js';
import { expect, type Sandbox } from './sandbox.js';
import { downloaded, share, test } from './sharing.js';

const statusOf = (sandbox: Sandbox) => sandbox.panel('Lesson').getByRole('status');
const dialogOf = ({ page }: Sandbox) => page.getByRole('dialog');

async function writeLesson(sandbox: Sandbox): Promise<void> {
  await sandbox.visit('#sample=melee&t=0');
  await sandbox.button('Learn').click();
  await sandbox.button('Write a lesson').click();
  await expect(sandbox.page.getByRole('list', { name: 'Tests of the lesson' })).toContainText('The solution passes');
}

async function solve(learner: Sandbox): Promise<void> {
  await learner.button('Solution').click();
  await expect(statusOf(learner)).toHaveText('Solved');
  await expect(learner.page.locator('[data-storage=saved]')).toBeAttached();
}

test('a teacher’s lesson is passed on whole, and its link returns to the learner’s work', async ({
  sandbox,
  stranger,
}) => {
  await writeLesson(sandbox);
  const link = await share(sandbox);
  await stranger.page.goto(link);
  await expect(statusOf(stranger)).toHaveText('1 of 2 checks');
  const passedOn = await share(stranger);
  await sandbox.page.goto('about:blank');
  await sandbox.page.goto(passedOn);
  await expect(statusOf(sandbox)).toHaveText('1 of 2 checks');

  await stranger.page.keyboard.press('Escape');
  await solve(stranger);
  await stranger.page.goto('about:blank');
  await stranger.page.goto(link);
  await expect(statusOf(stranger)).toHaveText('Solved');
});

test('a learner shares their answer, or the lesson', async ({ sandbox, page }) => {
  await sandbox.visit('#lesson=who-does-what');
  await solve(sandbox);
  expect(await share(sandbox)).toContain('#p=');
  await page.getByRole('radio', { name: 'The lesson, from its start' }).check();
  await expect(page.getByRole('textbox', { name: 'Link', exact: true })).toHaveValue(/#lesson=who-does-what$/);
});

test('a lesson’s embed and saved page play its start, whoever has solved it', async ({ sandbox, page, stranger }) => {
  await sandbox.visit('#lesson=who-does-what&t=9');
  await expect(sandbox.value('goblin.HP')).toHaveText('450');
  await solve(sandbox);
  await sandbox.choose('Lesson actions', 'Edit a copy of this lesson');
  await sandbox.playhead.press('End');
  await expect(sandbox.value('goblin.HP')).toHaveText('0');
  const link = await share(sandbox);
  const saved = await downloaded(page, () => sandbox.button(/^Download as a page/).click());
  for (const [reader, address] of [
    [sandbox, './#lesson=who-does-what&t=9&embed=1'],
    [stranger, `${link}&embed=1`],
    [stranger, pathToFileURL(saved).href],
  ] as const) {
    await reader.page.goto('about:blank');
    await reader.page.goto(address);
    await expect(reader.value('goblin.HP')).toHaveText('450');
    await reader.page.getByRole('tab', { name: 'Text' }).click();
    await expect(reader.page.getByRole('tabpanel', { name: 'Text' })).toContainText('PlayAnim');
    await expect(reader.page.locator('body')).not.toContainText('ApplyEffect: Wound');
  }
});

test('Share warns of errors, and of a lesson that fails its own tests', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await sandbox.retype('80', '$Nope');
  await share(sandbox);
  await expect(dialogOf(sandbox)).toContainText(/This project has errors.*Skill\.yaml:12.*Nope/);
  await page.keyboard.press('Escape');

  await writeLesson(sandbox);
  await sandbox.editor.locator('.cm-line', { hasText: 'Task: Make' }).first().click();
  await page.keyboard.press('End');
  await page.keyboard.insertText(' [Nobody]');
  await share(sandbox);
  await expect(dialogOf(sandbox)).toContainText(/fails its own tests.*The start has no Nobody/);
});
