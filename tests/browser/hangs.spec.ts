/** A draft that is too much for the page must not be too much for its next load. */
import { DUEL } from './projects.js';
import { sabotage } from './sabotage.js';
import { expect, Sandbox, test } from './sandbox.js';

/** Past the longest text that the page reads for itself. */
const PADDING = `# ${'x'.repeat(97)}\n`.repeat(20_000);

async function openFile(sandbox: Sandbox, name: string, text: string): Promise<void> {
  const choosing = sandbox.page.waitForEvent('filechooser');
  await sandbox.choose(/^Project/, 'Open files or a zip…');
  await (await choosing).setFiles({ name, mimeType: 'text/yaml', buffer: Buffer.from(text) });
  await expect(sandbox.page.locator('[data-storage=saved]')).toBeAttached();
}

/** The next run takes a moment, and then freezes the tab as it is drawn. */
async function freezeAtNextRun({ page, lanes }: Sandbox): Promise<void> {
  await sabotage(page, 'crawl');
  await lanes.evaluate((canvas) => {
    const freeze = () => {
      for (;;);
    };
    new MutationObserver(freeze).observe(canvas, { attributeFilter: ['data-run'] });
  });
}

test('a draft that froze its tab opens with its last edit, and waits to be run', async ({ sandbox, page, context }) => {
  await sandbox.open(DUEL, '&t=2');
  await sandbox.retype('80', '9');
  await expect(sandbox.value('dummy.HP')).toHaveText('991');
  await expect(page).toHaveURL(/#draft=/);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain('running');
  await freezeAtNextRun(sandbox);
  void page.keyboard.press('7').catch(() => undefined);

  const next = new Sandbox(await context.newPage());
  await next.page.goto(page.url());
  await expect(next.panel('Arena')).toContainText('did not finish');
  await expect(next.editor).toContainText('[97, 130]');
  await expect(next.playhead).toBeHidden();
  await page.close();
  await next.button('Run again').click();
  await next.playhead.press('End');
  await expect(next.value('dummy.HP')).toHaveText('903');
});

test('a huge file gets no form, at this load or the next', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await sandbox.button('Form').click();
  await openFile(sandbox, 'huge.yaml', DUEL + PADDING);
  await expect(page.getByText('This file is too large for forms')).toBeVisible();
  await page.reload();
  await expect(page.getByText('This file is too large for forms')).toBeVisible();
});

test('a huge lesson file is refused, at this load and the next', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await openFile(sandbox, 'lesson.yaml', `Lesson: {Version: 1}\n${PADDING}`);
  await expect(sandbox.panel('Lesson')).toContainText('lesson.yaml can have at most');
  await page.reload();
  await expect(sandbox.panel('Lesson')).toContainText('lesson.yaml can have at most');
});
