import { deflateSync } from 'node:zlib';
import { expectNoSeriousFault } from './accessibility.js';
import { BUFFS, DUEL } from './projects.js';
import { expect } from './sandbox.js';
import { expectTrouble, KEPT_LINKS, share, test } from './sharing.js';

test('a shared link opens in a clean profile on the same values, moment and selection', async ({
  sandbox,
  page,
  stranger,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await sandbox.open(DUEL, '&t=1.52&level=2&seed=9');
  await sandbox.retype('130', '345');
  await expect(sandbox.value('dummy.HP')).toHaveText('655');
  await sandbox.value('dummy.HP').click();
  const link = await share(sandbox);
  await expect(page.getByRole('dialog')).toContainText(`${link.length} characters`);
  await expect(sandbox.button('Copied Link')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  expect(link).toMatch(/#p=2\.[\w-]+&scenario=Duel&seed=9&level=2&select=dummy\.HP&t=1\.52$/);
  await expectNoSeriousFault(page);

  await stranger.page.goto(link);
  await expect(stranger.value('dummy.HP')).toHaveText('655');
  await stranger.expectTick(91);
  await expect(stranger.button('Play')).toBeVisible();
  await expect(stranger.why).toContainText('655');
  await expect(stranger.editor).toContainText('[80, 345]');
  expect(await share(stranger)).toBe(link);
});

test('every kind of selection survives a link', async ({ sandbox, page }) => {
  for (const [yaml, asked, select] of [
    [DUEL, 'mage', 'mage'],
    [DUEL, 'mage.Bolt', 'mage.ability:Bolt'],
    [BUFFS, 'hero.Rage', 'hero.effect:Rage'],
    [DUEL, 'event:3', 'event:3'],
    [BUFFS, 'hero.Nothing', 'hero'],
  ] as const) {
    await sandbox.open(yaml, `&select=${asked}&t=3`);
    await expect(sandbox.litLines.first()).toBeVisible();
    expect(decodeURIComponent(await share(sandbox))).toContain(`&select=${select}&t=3`);
    await page.keyboard.press('Escape');
  }
});

test('a sample is shared by its name until it is changed, and a long link offers a file', async ({ sandbox, page }) => {
  await sandbox.visit('#sample=team-fight&t=2');
  expect(await share(sandbox)).toMatch(/#sample=team-fight&scenario=[^&]+&t=2$/);
  await page.getByRole('checkbox', { name: /^Open paused at/ }).uncheck();
  await expect(page.getByRole('textbox', { name: 'Link', exact: true })).not.toHaveValue(/&t=/);
  await expect(page.getByRole('dialog')).not.toContainText('Discord');
  await page.keyboard.press('Escape');

  await sandbox.editor.pressSequentially('# ');
  expect(await share(sandbox)).toContain('#p=2.');
  await expect(page.getByRole('dialog')).toContainText('Discord refuses a message of over 2,000 characters');
});

for (const { name, fragment, tick, values } of KEPT_LINKS) {
  test(`a kept link gives its results: ${name}`, async ({ sandbox }) => {
    await sandbox.visit(fragment);
    await sandbox.expectTick(tick);
    for (const [value, text] of Object.entries(values)) await expect(sandbox.value(value)).toHaveText(text);
  });
}

test('a link opens after a chat app has encoded it and a sentence has ended after it', async ({
  sandbox,
  stranger,
}) => {
  await sandbox.open(DUEL, '&t=1.5');
  const [site = '', fragment = ''] = (await share(sandbox)).split('#');
  await stranger.page.goto(`${site}#${encodeURIComponent(fragment)}).`);
  await stranger.expectTick(90);
  await expect(stranger.value('dummy.HP')).toHaveText('920');
});

test('a bad link gets a plain message, and leaves one’s work as it was', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await sandbox.retype('80', '777');
  const [, packed = ''] = /#p=([^&]+)/.exec(await share(sandbox)) ?? [];
  await page.keyboard.press('Escape');
  for (const [fragment, reason] of [
    [`p=${packed.slice(0, 200)}`, /^The link is cut short/],
    [`p=${packed.slice(0, -5)}AAAAA`, /^The link is damaged/],
    [`p=3${packed.slice(1)}`, /^The link was made by a newer GasLab/],
    [`p=1.${deflateSync(Buffer.alloc(2 ** 26)).toString('base64url')}`, /more than 32 MiB/],
    ['src=Description:%20%BB%F0', /not UTF-8/],
    ['draft=elsewhere', /stays in the browser that made it/],
  ] as const) {
    await page.goto(`./#${fragment}`);
    await expectTrouble(page, reason);
    await expect(sandbox.editor).toContainText('[777, 130]');
  }
});
