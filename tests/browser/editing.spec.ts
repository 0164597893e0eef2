import { shownText } from './assets.js';
import { DUEL, FIREBALL } from './projects.js';
import { expect, findColor, pictureOf, test } from './sandbox.js';

test('opens on a sample that is already playing', async ({ sandbox }) => {
  await sandbox.visit('');
  await expect(sandbox.button('Pause')).toBeVisible();
  await expect(sandbox.playhead).not.toHaveAttribute('aria-valuenow', '0');
  await expect(sandbox.editor).toContainText('# Title:');
  // Its description says that she only just wins.
  await sandbox.playhead.press('End');
  await expect(sandbox.value('stormcaller.HP')).toHaveText('120');
});

test('a pasted skill plays; an edit changes it; an error keeps the last good run', async ({ sandbox, page }) => {
  await sandbox.visit('');
  await sandbox.paste(FIREBALL);
  const health = sandbox.value('dummy1.HP');
  await expect(health).toBeVisible();
  await sandbox.button('Go to the start').click();
  await expect(health).toHaveText('100000');
  await page.keyboard.press('End');
  await expect(health).not.toHaveText('100000');
  const [before, curve] = [Number(await health.textContent()), await pictureOf(sandbox.lanes)];

  const stronger = `${FIREBALL}\nAttributeSets: {Core: {MATK: 500}}\n`;
  await sandbox.paste(stronger);
  await expect.poll(async () => Number(await health.textContent())).toBeLessThan(before);
  await sandbox.expectTick(600);
  const after = (await health.textContent()) ?? '';
  expect(after).not.toBe('');
  await expect.poll(() => pictureOf(sandbox.lanes)).not.toBe(curve);

  await page.keyboard.insertText('Cooldwn: 3');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('Cooldwn');
  await expect(page.getByRole('tabpanel', { name: 'Problems' })).toContainText(
    `fireball.yaml:${stronger.split('\n').length}`,
  );
  await expect(page.getByText('Stale')).toBeVisible();
  await expect(health).toHaveText(after);

  await page.keyboard.press('Shift+Home');
  await page.keyboard.press('Backspace');
  await expect(page.getByText('Stale')).toBeHidden();
});

test('a projectile flies across the arena, and health falls when it lands', async ({ sandbox, page }) => {
  await sandbox.open(DUEL, '&t=0.75');
  await expect.poll(() => findColor(sandbox.arena, 'magenta')).not.toBeNull();
  const early = (await findColor(sandbox.arena, 'magenta'))?.x ?? Infinity;
  await sandbox.clickLane('HP', 1.3);
  await expect.poll(async () => (await findColor(sandbox.arena, 'magenta'))?.x ?? 0).toBeGreaterThan(early + 50);
  await expect(sandbox.value('dummy.HP')).toHaveText('1000');
  await page.keyboard.press('End');
  await expect(sandbox.value('dummy.HP')).toHaveText('920');
  await expect.poll(() => findColor(sandbox.arena, 'magenta')).toBeNull();
});

test('typing keeps the playhead and the selection', async ({ sandbox }) => {
  await sandbox.open(DUEL);
  await sandbox
    .panel('Log')
    .getByRole('button', { name: /\b80\b/ })
    .click();
  await sandbox.retype('80', '125');
  await expect(sandbox.value('dummy.HP')).toHaveText('875');
  await expect(sandbox.why.getByRole('heading', { level: 3 })).toContainText('125');
  await sandbox.expectTick(90);
});

test('an error is underlined in the right place after Chinese text and emoji', async ({ sandbox, page }) => {
  await page.goto(`./#src=${encodeURIComponent('Effects:\n  火🔥: {Description: 燃🔥烧, Duraton: 3}')}`);
  await expect(page.locator('.cm-lintRange-error')).toHaveText('Duraton');
  await expect(sandbox.panel('Arena')).toContainText('The text has errors');
});

test('a new project says what to do, and starts from a small skill', async ({ sandbox }) => {
  await sandbox.open(DUEL);
  await sandbox.button('New project').click();
  await expect(sandbox.editor).toBeFocused();
  await sandbox.button('Start from a small skill').click();
  await expect(sandbox.panel('Log')).toContainText('Burning');
});

test('a skill pasted into a new file beside a scenario gets its training ground', async ({ sandbox, page }) => {
  await sandbox.open(DUEL, '&t=5');
  await sandbox.choose('File actions', 'New file');
  await page.getByLabel('File name').fill('Jab.yaml');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Text of Jab.yaml')).toBeFocused();
  await sandbox.paste('MainActions:\n  - Damage: 7\n');
  await expect(sandbox.value('dummy1.HP')).toHaveText('99993');
  await page.getByLabel('Scenario').selectOption('Duel');
  await expect(sandbox.value('dummy.HP')).toBeVisible();
});

test('the prelude can be read but not changed', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await sandbox.choose('File actions', 'View the prelude');
  await expect(sandbox.editor).toContainText('MAX_HP');
  await sandbox.editor.click();
  await page.keyboard.type('zzz');
  await expect(sandbox.editor).not.toContainText('zzz');
});

test('names and colours stay text', async ({ sandbox, page }) => {
  const name = '<img src=x>';
  await sandbox.open(`Effects: {"${name}": {Duration: 1, Color: "red;background:url(x.png)", Icon: constructor}}
Scenarios: {S: {Units: {hero: {}}, Script: [{Apply: "${name}"}]}}`);
  await expect(sandbox.panel('Watcher')).toContainText(name);
  await expect(page.locator('main img[src=x], [style*="url("]')).toHaveCount(0);
});

test('two actions typed in a row make a list, and icons are offered', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await sandbox.button('New project').click();
  await expect(sandbox.editor).toBeFocused();
  for (const line of ['MainActions:', '- Damage: 60']) await page.keyboard.type(`${line}\n`);
  await page.keyboard.type('- Damage: 5');
  await expect.poll(() => shownText(page)).toBe('MainActions:\n  - Damage: 60\n  - Damage: 5');
  await page.keyboard.insertText('\nIcon: ');
  await page.keyboard.type('anc');
  await expect(page.getByRole('option', { name: 'anchor' })).toBeVisible();
});
