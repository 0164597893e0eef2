// Builds and starts examples/dungeon as its README does, and plays it in Chromium.
// The working folder is a project that has installed the package, as scripts/stages/consumers.sh makes.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { expect as expectSoon } from '@playwright/test';
import { launchChromium } from '../wasm/host-support.mjs';

export const expect = expectSoon.configure({ timeout: 60_000 });
export const repository = join(import.meta.dirname, '../..');

assert.ok(existsSync('node_modules/gaslab'), 'Run this through ./dev audit consumers.');
/** The built game. It borrows `ws` and esbuild from the repository, so that the test needs no network. */
export const folder = mkdtempSync(resolve('dungeon-'));
cpSync(join(repository, 'examples/dungeon'), folder, { recursive: true });
mkdirSync(join(folder, 'node_modules'));
for (const name of ['ws', '@types'])
  symlinkSync(join(repository, 'node_modules', name), join(folder, 'node_modules', name));
const PATH = `${join(repository, 'node_modules/.bin')}${delimiter}${process.env.PATH}`;
execFileSync('npm', ['run', '--silent', 'build'], { cwd: folder, env: { ...process.env, PATH }, stdio: 'pipe' });

export const browser = await launchChromium();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Starts a server on a free port, until `stop()` or the test's end. Its game is paused. With the flags
 * `--attach --attach-port 0 --sandbox ORIGIN`, `attachAddress` is the sandbox's page, attached.
 */
export async function startGame(test, ...flags) {
  const options = { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] };
  const server = spawn(process.execPath, ['build/server.js', '--port', '0', ...flags], options);
  const exited = once(server, 'exit');
  const stop = () => (server.kill(), exited);
  test.after(stop);
  let attachAddress;
  for await (const line of createInterface(server.stdout)) {
    attachAddress ??= /^Attach at (.*)/.exec(line)?.[1];
    const address = /^Play at (.*)/.exec(line)?.[1];
    if (address) return { address, attachAddress, stop };
  }
  throw new Error('The server ended before it listened.');
}

/** A new player's page, once it shows their hero. An error in the page fails the test. */
export async function joinGame(test, { address }) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  test.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(address);
  await expect(page.locator('#hero')).toContainText('Mage');
  await stateOf(page);
  return page;
}

/** Points at a place in the room, in metres, and presses a key: F, Space, Q, E or R. */
export async function castAt(page, key, x, y) {
  const box = await page.locator('#room').boundingBox();
  await page.mouse.move(box.x + (box.width * (x + 12)) / 24, box.y + (box.height * (7 - y)) / 14);
  await page.keyboard.press(key);
}

export async function setPaused(page, paused) {
  const sign = page.locator('#paused');
  if ((await sign.isVisible()) !== paused) await page.keyboard.press('P');
  await expect(sign).toBeVisible({ visible: paused });
}

/** The page's tick and hash, once that is the server's. Pause first, to compare it. */
export async function stateOf(page) {
  await expect(page.locator('#sync')).toContainText('in step');
  return page.locator('#sync').textContent();
}
