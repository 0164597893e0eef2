import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectNoSeriousFault } from './accessibility.js';
import { Game, PORT, SKILLS } from './game.js';
import { expect, test, type Sandbox } from './sandbox.js';
import { downloaded } from './sharing.js';

/** To one that has been running for 100 seconds. */
async function attach(sandbox: Sandbox): Promise<Game> {
  const game = new Game();
  game.step(6000);
  await game.listen(sandbox.page);
  await sandbox.visit(`#attach=${PORT}`);
  await expect(sandbox.editor).toContainText('Smash');
  await expect(sandbox.value('Goblin#1.HP')).toHaveText('1000');
  return game;
}

async function openRecording(page: Page, sandbox: Sandbox, buffer: Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await sandbox.choose(/^Project/, 'Open files or a zip…');
  await (await chooser).setFiles({ name: 'bug.gasrec', mimeType: 'application/octet-stream', buffer });
}

test('a live game is shown, explained, and saved as a file that opens again', async ({ sandbox, page }) => {
  const game = await attach(sandbox);
  const bar = sandbox.panel('Game');
  for (let blows = 0; blows < 3; blows++) game.smash();
  await sandbox.expectTick(6180);
  await sandbox.panel('Watcher').getByRole('button', { name: 'Why did Goblin#1 die?' }).click();
  await sandbox.expectTick(6120);
  await expect(sandbox.why.getByRole('list', { name: 'What took its health' })).toHaveText(/Smash.*×3\s*1000/);
  await expectNoSeriousFault(page);

  game.step(600);
  await sandbox.button('Go live').click();
  await sandbox.expectTick(6780);
  await page.keyboard.press('Home');
  await sandbox.expectTick(6000);
  await page.keyboard.press('g');
  await expect(page.getByText('That needs a scenario')).toBeVisible();

  const recording = readFileSync(await downloaded(page, () => sandbox.button('Save the recording').click()));
  await sandbox.button('Detach').click();
  await expect(bar).toBeHidden();
  expect(page.url()).not.toContain('attach');
  await openRecording(page, sandbox, recording);
  await expect(bar).toContainText('Recording: bug.gasrec');
  await expect(sandbox.playhead).toHaveAttribute('aria-valuemax', '6780');
  await sandbox.playhead.press('End');
  await expect(sandbox.value('Goblin#1.HP')).toHaveText('0');

  await openRecording(page, sandbox, Buffer.from('Abilities: {}'));
  await expect(bar).toContainText('This is not a GasLab recording');
});

test('an edit reaches the game when it is sent, and outlasts the game and the page', async ({ sandbox, page }) => {
  const game = await attach(sandbox);
  const bar = sandbox.panel('Game');
  const send = sandbox.button('Send to game');
  await sandbox.retype('400', '15');
  await expect(bar).toContainText('The game runs other text.');
  game.smash();
  expect(game.health).toBe(600);
  await page.keyboard.press('ControlOrMeta+s');
  await expect(bar.getByRole('option')).toHaveText(['1:40–1:41 · attached', '1:41–1:41 · after an edit']);
  game.smash();
  await expect(sandbox.value('Goblin#1.HP')).toHaveText('585');

  await sandbox.paste(SKILLS.replace('Cooldown', 'Cooldwon'));
  await expect(page.getByText('Did you mean Cooldown?').first()).toBeVisible();
  await expect(send).toBeDisabled();
  await bar.getByRole('checkbox', { name: 'As I type' }).check();
  await sandbox.paste(SKILLS.replace('Fury', 'Rage'));
  await expect(bar).toContainText(/could not carry this over.*Fury/s);

  await bar.getByRole('checkbox').uncheck();
  await sandbox.paste(SKILLS.replace('400', '77'));
  await game.hangUp();
  await expect(bar.getByRole('option')).toHaveCount(4);
  await expect(sandbox.editor).toContainText('Damage: 77');
  await page.reload();
  await expect(bar).toContainText('The game runs other text.');
  await expect(sandbox.editor).toContainText('Damage: 77');
  await sandbox.button('Take the game’s').click();
  await expect(sandbox.editor).toContainText('Rage');
  await sandbox.editor.press('ControlOrMeta+z');
  await expect(sandbox.editor).toContainText('Damage: 77');
});
