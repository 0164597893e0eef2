// The package's sandbox, attached to the browser game of examples/dungeon while that runs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { it } from 'node:test';
import { browser, castAt, expect, joinGame, setPaused, startGame, stateOf } from './dungeon-support.mjs';

/** Returns its origin. */
async function serveSandbox(test) {
  const command = ['node_modules/gaslab/bin/gaslab.js', 'serve', '--port', '0'];
  const server = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
  test.after(() => server.kill());
  const [line] = await once(createInterface(server.stdout), 'line');
  return new URL(line.split(' ').at(-1)).origin;
}

it('changes a skill while the game runs, and tells why a monster died', { timeout: 240_000 }, async (test) => {
  const game = await startGame(test, '--attach', '--attach-port', '0', '--sandbox', await serveSandbox(test));
  const player = await joinGame(test, game);
  const sandbox = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  test.after(() => sandbox.close());
  const panel = (name) => sandbox.getByRole('region', { name, exact: true });
  await sandbox.goto(game.attachAddress);
  await expect(panel('Watcher')).toContainText('Mage#1');

  // Gust now reaches the whole room, and kills all but the ogre.
  const editor = sandbox.locator('.cm-content');
  await editor.press('ControlOrMeta+f');
  await sandbox.keyboard.type('Circle: 3');
  await sandbox.keyboard.press('Enter');
  await sandbox.keyboard.press('Escape');
  await sandbox.keyboard.insertText('Circle: 30\n        OnExit: [Damage: 250]');
  await setPaused(player, false);
  await sandbox.getByRole('button', { name: 'Send to game' }).click();
  await expect(player.locator('#notes')).toContainText('The sandbox has changed the rules.');
  await expect(panel('Game').getByRole('option')).toHaveText([/attached/, /after an edit/]);

  await castAt(player, 'Q', 0, 0);
  await panel('Watcher')
    .getByRole('button', { name: /^Why did Goblin#\d+ die\?$/ })
    .first()
    .click();
  const why = sandbox.getByRole('tabpanel', { name: 'Why?' });
  await expect(why.getByRole('list', { name: 'What took its health' })).toContainText(/Gust\s+from Mage#1/);
  await expect(why.getByRole('list', { name: 'Because' })).toContainText('Mage#1 casts Gust');

  await setPaused(player, true);
  const [, tick] = /Tick (\d+)/.exec(await stateOf(player));
  await sandbox.getByRole('button', { name: 'Go live' }).click();
  await expect(sandbox.getByRole('slider', { name: 'Playhead' })).toHaveAttribute('aria-valuenow', tick);
  await expect(panel('Game')).not.toContainText('stopped agreeing');
});
