import { expectNoSeriousFault } from './accessibility.js';
import { expect, type Sandbox } from './sandbox.js';
import { share, test } from './sharing.js';

const lessonOf = (sandbox: Sandbox) => sandbox.panel('Lesson');
const statusOf = (sandbox: Sandbox) => lessonOf(sandbox).getByRole('status');

/** Puts the cursor at the end of the editor's first line that holds `text`. */
async function goToEndOf(sandbox: Sandbox, text: string): Promise<void> {
  await sandbox.editor.locator('.cm-line', { hasText: text }).first().click();
  await sandbox.page.keyboard.press('End');
}

test('a lesson is solved by typing, and the work and the progress are remembered', async ({ sandbox, page }) => {
  await sandbox.visit('#lesson=base-and-current&t=6');
  await expect(statusOf(sandbox)).toHaveText('1 of 3 checks');
  await expect(sandbox.value('knight.ATK')).toHaveText('160');

  await goToEndOf(sandbox, 'Icon: flame');
  await page.keyboard.type('\nDuration: Infinite');
  await expect(statusOf(sandbox)).toHaveText('2 of 3 checks');
  await expect(lessonOf(sandbox)).toContainText('the left side is 160, and the right side is 110');

  await page.keyboard.press('ControlOrMeta+Backspace');
  await expect(statusOf(sandbox)).toHaveText('Has errors');
  await page.keyboard.type('3');
  await expect(statusOf(sandbox)).toHaveText('Solved');
  await expect(sandbox.value('knight.ATK')).toHaveText('110');

  await page.getByRole('link', { name: 'Next lesson' }).click();
  await expect(lessonOf(sandbox).getByRole('heading', { level: 2 })).toHaveText('Instant, timed, infinite');
  await page.reload();
  await sandbox.button('Learn').click();
  await expect(page.getByText('1 of 30 solved')).toBeVisible();
  await expectNoSeriousFault(page);
  await page.getByRole('link', { name: 'Base and current Solved' }).click();
  await expect(sandbox.editor).toContainText('Duration: 3');
  await expect(statusOf(sandbox)).toHaveText('Solved');
  await expectNoSeriousFault(page);
});

test('changing the scenario changes the run, and does not solve the lesson', async ({ sandbox, page }) => {
  await sandbox.visit('#lesson=who-does-what&t=1');
  await page.getByRole('tab', { name: 'scenario.yaml' }).click();
  await sandbox.retype('450', '300');
  await goToEndOf(sandbox, 'not $goblin.alive');
  await page.keyboard.type(' or true');
  await expect(sandbox.value('goblin.HP')).toHaveText('300');
  await expect(lessonOf(sandbox)).toContainText('still checked on the original scenario.yaml');

  // Only a verdict on the newest text can follow one on a broken text.
  await sandbox.button('Back to main.yaml').click();
  await goToEndOf(sandbox, 'Wait: 0.3');
  await page.keyboard.type('x');
  await expect(statusOf(sandbox)).toHaveText('Has errors');
  await page.keyboard.press('Backspace');
  await expect(statusOf(sandbox)).toHaveText('1 of 3 checks');
});

test('a hint, the solution and a reset, none of which loses what was typed', async ({ sandbox, page }) => {
  await sandbox.visit('#lesson=periods&t=0');
  await sandbox.button('Hint').click();
  await expect(lessonOf(sandbox).getByText('The first beat needs a line of its own.')).toBeInViewport();
  await sandbox.retype('3', '77');

  await sandbox.button('Solution').click();
  await expect(statusOf(sandbox)).toHaveText('Solved');
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(sandbox.editor).toContainText('Duration: 77');

  await sandbox.button('Reset').click();
  await expect(sandbox.editor).toContainText('Duration: 3');
  await expect(sandbox.editor).not.toContainText('ExecuteOnApply');
});

test('words in the text light up what they name', async ({ sandbox, page }) => {
  await sandbox.visit('#lesson=a-broken-hero&t=0');
  const pointer = (name: string) => lessonOf(sandbox).getByRole('button', { name, exact: true });
  await expect(sandbox.editor).toBeVisible();
  await pointer('Prayer').hover();
  await expect(sandbox.litLines.first()).toContainText('Prayer:');
  await pointer('the log').hover();
  await expect(sandbox.litLines).toHaveCount(0);
  await expect(sandbox.panel('Log')).toHaveAttribute('data-spotlit');

  await pointer('this smite').focus();
  await page.keyboard.press('Enter');
  await sandbox.expectTick(30);
  await expect(sandbox.why).toContainText('State.Buff.Blessed is granted by');
  await expect(page.getByRole('tab', { name: 'main.yaml' })).toHaveAttribute('aria-selected', 'true');
});

test('a teacher writes a lesson and shares it, and its text stays text', async ({ sandbox, page, stranger }) => {
  await sandbox.visit('#sample=melee&t=0');
  await sandbox.button('Learn').click();
  await sandbox.button('Write a lesson').click();
  const tests = page.getByRole('list', { name: 'Tests of the lesson' });
  await expect(tests).toContainText(/Passed\s*The solution passes/);

  const markup = '<img src=x onerror=alert(1)>';
  await goToEndOf(sandbox, 'Task: Make');
  await page.keyboard.insertText(` ${markup} [here](https://example.com)`);
  await expect(tests).toContainText('The start has no https://example.com.');

  await stranger.page.goto(await share(sandbox));
  await expect(statusOf(stranger)).toHaveText('1 of 2 checks');
  await expect(lessonOf(stranger)).toContainText(`${markup} here`);
  await expect(lessonOf(stranger).locator('img, a')).toHaveCount(0);
  await expect(stranger.page.getByRole('tab', { name: 'lesson.yaml' })).toHaveCount(0);

  await stranger.retype('1', '3');
  await expect(stranger.page).toHaveURL(/#draft=/);
  await expect(stranger.page.locator('[data-storage="saved"]')).toBeAttached();
  await stranger.page.reload();
  await expect(statusOf(stranger)).toHaveText('Solved');
});

test('a link to no lesson says so', async ({ sandbox, page }) => {
  await sandbox.visit('#lesson=juggling&t=0');
  await expect(page.getByText('The course has no lesson “juggling”.')).toBeVisible();
});

test('the tour is offered once, walks round the panels, and blocks nothing', async ({ sandbox, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await sandbox.visit('');
  await sandbox.button('Take the tour').click();
  const tour = page.getByRole('dialog', { name: 'Tour' });
  await expect(sandbox.panel('Arena')).toHaveAttribute('data-spotlit');
  await sandbox.button('Forward one tick').click();
  await sandbox.expectTick(1);

  for (const panel of ['Editor', 'Timeline', 'Watcher', 'Why?, Compare and Card']) {
    await tour.getByRole('button', { name: 'Next' }).click();
    await expect(page.locator('[data-spotlit]')).toHaveAccessibleName(panel);
    await expect(tour).toBeInViewport({ ratio: 1 });
  }
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-spotlit]')).toHaveCount(0);
  await sandbox.visit('?again');
  await expect(sandbox.button('Take the tour')).toHaveCount(0);
});

test('someone who comes by a link is not offered the tour, and fetches no lesson and no Chinese', async ({
  sandbox,
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await sandbox.visit('#sample=melee&t=0');
  await expect(sandbox.editor).toBeVisible();
  await expect(sandbox.button('Take the tour')).toHaveCount(0);
  expect(fetched.filter((url) => /chinese|attempt|Lesson|Tour/.test(url))).toEqual([]);
});

test('an answer that is pasted over a file stays in its lesson', async ({ sandbox }) => {
  await sandbox.visit('#lesson=latency&t=0');
  await sandbox.paste('Abilities:\n  Smash:\n    MainActions: [Wait: 0.7, Damage: {Amount: 400, Type: PHYSICAL}]\n');
  await expect(statusOf(sandbox)).toHaveText('Solved');
});

test('the dictionary opens from its link and from the course, and the reference searches it', async ({
  sandbox,
  page,
}) => {
  await sandbox.visit('#dictionary=ExecCalc');
  const dictionary = page.getByRole('dialog', { name: 'Dictionary' });
  await expect(dictionary).toContainText('Effect › OnExecute');
  await expect(dictionary).not.toContainText('Nothing in GasLab');
  await expectNoSeriousFault(page, 'dialog');
  await dictionary.getByRole('link', { name: 'Lesson 22' }).click();
  await expect(lessonOf(sandbox).getByRole('heading', { level: 2 })).toHaveText('Execution calculations');

  await sandbox.button('Learn').click();
  await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveText([/Part one/, /Part two/]);
  await sandbox.button('Dictionary').click();
  await dictionary.getByRole('textbox').fill('non instanced');
  await expect(dictionary).toContainText(/NonInstanced.*Nothing in GasLab/);
  await page.keyboard.press('Escape');

  await sandbox.button('Reference').click();
  const reference = page.getByRole('dialog', { name: 'Reference' });
  await reference.getByRole('textbox').fill('DoCost');
  await expect(reference).toContainText(/From Unreal and EX-GAS.*Here: Ability › Commit/);
});
