// The browser game of examples/dungeon, built from the package.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { it } from 'node:test';
import { WebSocket } from 'ws';
import { api } from '../wasm/support.mjs';
import { castAt, expect, folder, joinGame, repository, setPaused, startGame, stateOf } from './dungeon-support.mjs';

const SANDBOX = 'http://127.0.0.1:4277';
const options = { timeout: 180_000 };

it("has strict types against the package's, and skills that the command tests", () => {
  const strict = ['--strict', '--noUncheckedIndexedAccess', '--noEmit', '--skipLibCheck', '--module', 'nodenext'];
  const run = (command, ...args) => execFileSync(command, args, { cwd: folder, stdio: ['ignore', 2, 2] });
  run(join(repository, 'node_modules/.bin/tsc'), ...strict, '--types', 'node', 'page.ts', 'server.ts');
  run(join(folder, '../node_modules/.bin/gaslab'), 'test', 'skills.yaml');
});

it('stops a dash at its wall, shows a HUD, and runs its own action', options, async (test) => {
  const page = await joinGame(test, await startGame(test));
  const slot = (name) => page.locator('#hotbar li', { hasText: name });
  await expect(slot('Meteor')).toHaveAttribute('data-tip', /deals 180 damage.*\n45 mana · 6 s · 9 m/);
  await castAt(page, 'E', 10, 0);
  await expect(page.locator('#notes')).toContainText('Meteor: its Range is 9');

  await castAt(page, 'Space', 0, 0);
  await expect(slot('Dash')).toHaveAttribute('data-key', 'Space · 1/2');
  await setPaused(page, false);
  // On open ground it would end at -4.5.
  await expect(page.locator('#notes')).toContainText('Mage#1 hit a wall.');
  await expect(page.locator('#hero')).toContainText('at -6.5, 0.0');

  await page.keyboard.press('R');
  // The stand-in would put it at 0, 0.
  await expect(page.locator('#hero')).toContainText('at -9.5, 0.0');
  await stateOf(page);
});

it('saves in mid-fight, goes on after a restart, and takes a second player late', options, async (test) => {
  const before = await startGame(test);
  const page = await joinGame(test, before);
  await castAt(page, 'F', -9.5, 6);
  await castAt(page, 'E', -3, 0);
  await setPaused(page, false);
  await expect(page.locator('#sync')).toContainText(/Tick \d\d/);
  await setPaused(page, true);
  await page.click('#save');
  await expect(page.locator('#notes')).toContainText('Saved');
  const saved = await stateOf(page);
  await page.reload();
  assert.equal(await stateOf(page), saved);
  await before.stop();

  const game = await startGame(test);
  await page.goto(game.address);
  assert.notEqual(await stateOf(page), saved);
  await page.click('#load');
  await expect(page.locator('#sync')).toHaveText(saved);

  await setPaused(page, false);
  const late = await joinGame(test, game);
  await expect(late.locator('#hero')).toContainText('Mage#2');
  await castAt(late, 'Space', 0, -1.5);
  await expect(page.locator('#notes')).toContainText('Mage#2 hit a wall.');
  await setPaused(page, true);
  const present = await stateOf(page);
  assert.notEqual(present, saved);
  await expect(late.locator('#sync')).toHaveText(present);
});

it('passes an edit from the sandbox on to both players', options, async (test) => {
  const game = await startGame(test, '--attach', '--attach-port', '0');
  const pages = [await joinGame(test, game), await joinGame(test, game)];
  const mirror = (await api.loadEngine()).mirror();
  const socket = new WebSocket(`ws://127.0.0.1:${game.attachAddress.split('=')[1]}`, { origin: SANDBOX });
  test.after(() => socket.close());
  mirror.receive((await once(socket, 'message'))[0]);
  const files = mirror.files().map(({ name, text }) => ({ name, text: text.replace('150 + 30', '900 + 30') }));
  socket.send(mirror.edit(files));
  for (const page of pages)
    await expect(page.locator('#hotbar li', { hasText: 'Meteor' })).toHaveAttribute('data-tip', /deals 930 damage/);
  await setPaused(pages[0], false);
  await expect(pages[1].locator('#sync')).toContainText(/Tick \d\d.* in step/);
});

it('lets only its own page play, and only the sandbox attach, and that only when asked', options, async (test) => {
  assert.equal((await startGame(test)).attachAddress, undefined);
  const { address, attachAddress } = await startGame(test, '--attach', '--attach-port', '0');
  const [game, attach] = [new URL(address).port, attachAddress.split('=')[1]];
  const hearsFrom = async (port, origin) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}`, { origin });
    const [message] = await once(socket, 'message');
    socket.close();
    return message.length > 0;
  };
  assert.ok(await hearsFrom(attach, SANDBOX));
  for (const origin of ['https://example.invalid', `http://127.0.0.1:${game}`, undefined])
    await assert.rejects(hearsFrom(attach, origin), /401/);
  for (const origin of [SANDBOX, undefined]) await assert.rejects(hearsFrom(game, origin), /401/);
});
