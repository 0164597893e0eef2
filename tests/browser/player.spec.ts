import { pathToFileURL } from 'node:url';
import { expectNoSeriousFault } from './accessibility.js';
import { DUEL } from './projects.js';
import { expect, findColor, Sandbox } from './sandbox.js';
import { downloaded, share, test } from './sharing.js';

/** Ends whatever element or attribute it is put in, if it is not kept as text. */
const MARKUP = '"></title></script><img src=/leak>';

async function retitle(sandbox: Sandbox, title: string): Promise<void> {
  await sandbox.choose(/^Project/, 'Rename project');
  await sandbox.page.getByRole('textbox', { name: 'Name', exact: true }).fill(title);
  await sandbox.page.keyboard.press('Enter');
}

test('the embed plays in another site’s iframe, and leads into the sandbox', async ({
  sandbox,
  page,
  stranger,
  host,
}) => {
  await sandbox.open(DUEL, '&t=1.5');
  await retitle(sandbox, MARKUP);
  await share(sandbox);
  const code = await page.getByRole('textbox', { name: /^Embed/ }).inputValue();
  host.replaced.set('blog.html', `<!doctype html><link rel="icon" href="data:,"><h1>A blog</h1>${code}`);
  await stranger.page.goto(`${host.address}blog.html`);

  await expect(stranger.page.locator('iframe')).toHaveAttribute('title', MARKUP);
  const frame = stranger.page.frameLocator('iframe');
  const health = frame.locator('[data-attribute="dummy.HP"]');
  await expect(health).toHaveText('920');
  await expect(frame.locator('.cm-content')).toHaveCount(0);
  await frame.getByRole('slider', { name: 'Playhead' }).press('ArrowLeft');
  await expect(health).toHaveText('1000');
  await health.click();
  await expect(frame.getByRole('tabpanel', { name: 'Why?' })).toContainText('1000');
  await frame.getByRole('tab', { name: 'Text' }).click();
  await expect(frame.getByRole('tabpanel')).toContainText('CreateProjectile: Orb');

  const opening = stranger.page.waitForEvent('popup');
  await frame.getByRole('link', { name: 'Open in GasLab' }).click();
  const whole = new Sandbox(await opening);
  await whole.expectTick(89);
  await expect(whole.editor).toContainText('CreateProjectile: Orb');
  expect(host.missed).toEqual([]);
});

test('what is played in an embed is not stored, and goes along into the sandbox', async ({ sandbox, page }) => {
  await sandbox.open(DUEL, '&t=3&select=mage&embed=1');
  await expect(page.getByRole('group', { name: /^Hotbar/ })).toBeVisible();
  await expectNoSeriousFault(page);
  await sandbox.playhead.press('1');
  const way = page.getByRole('link', { name: 'Open in GasLab' });
  await expect(way).toHaveAttribute('href', /#p=2\./);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  await page.goto((await way.getAttribute('href')) ?? '');
  await expect(sandbox.editor).toContainText('{At: 3, Unit: mage, Cast: Bolt');
});

test('an embed says why its link is bad, and never shows a draft', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await sandbox.retype('80', '9');
  await expect(page).toHaveURL(/#draft=/);
  await page.goto(`${page.url()}&embed=1`);
  await expect(page.getByRole('main')).toContainText('The link names no project');
  await page.goto('./#p=1.eJwL&embed=1');
  await expect(page.getByRole('main')).toContainText('The link is cut short');
});

test('a saved page plays from disk with no network, and opens again in the sandbox', async ({
  sandbox,
  page,
  stranger,
}) => {
  await sandbox.open(DUEL, '&t=1&level=2');
  await retitle(sandbox, MARKUP);
  await share(sandbox);
  const path = await downloaded(page, () => sandbox.button(/^Download as a page/).click());

  const requests: string[] = [];
  stranger.page.on('request', (request) => requests.push(request.url()));
  await stranger.page.context().setOffline(true);
  await stranger.page.goto(pathToFileURL(path).href);
  await stranger.expectTick(60);
  await expect(stranger.page.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
  await expect.poll(() => findColor(stranger.arena, 'magenta')).not.toBeNull();
  await stranger.button('Play').click();
  await expect(stranger.value('dummy.HP')).toHaveText('870');
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([pathToFileURL(path).href]);

  await page.keyboard.press('Escape');
  const choosing = page.waitForEvent('filechooser');
  await sandbox.choose(/^Project/, 'Open files or a zip…');
  await (await choosing).setFiles(path);
  await expect(page.getByText('Opened 1 file as a new draft.')).toBeVisible();
  await expect(sandbox.editor).toContainText('CreateProjectile: Orb');
});

test('an embed asks for a tag, and leaves a link’s numbers behind with their scenario', async ({ sandbox, page }) => {
  await sandbox.open(DUEL, '&t=3&set=dummy.MAX_HP=500&select=mage&embed=1');
  await expect(sandbox.value('dummy.HP')).toHaveText('420');
  await sandbox.choose('Add a tag', 'Another tag…');
  await page.getByRole('textbox', { name: 'Tag' }).fill('Marked');
  await page.keyboard.press('Enter');
  await expect(sandbox.panel('Watcher')).toContainText('Marked');
  await page.getByRole('combobox', { name: 'Scenario' }).selectOption('Frail');
  await expect(sandbox.playhead).toHaveAttribute('aria-valuemax', '600');
  await sandbox.playhead.press('Home');
  await expect(sandbox.value('dummy.HP')).toHaveText('50');
});
