// `gaslab serve`, on a folder and a port of this test's own.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, it } from 'node:test';
import { expect } from '@playwright/test';
import { launchChromium } from '../wasm/host-support.mjs';
import { commands, packageFolder } from '../wasm/support.mjs';

const root = mkdtempSync(join(tmpdir(), 'gaslab-serve-'));
const folder = join(root, 'skills');
const zap = (damage) => `Abilities:\n  Zap:\n    MainActions: [{Damage: ${damage}}]\n`;
mkdirSync(join(folder, 'more'), { recursive: true });
writeFileSync(join(folder, 'a-zap.yaml'), zap(11));
writeFileSync(join(folder, 'more/wide.yml'), Buffer.from('\ufeffDescription: 火\n', 'utf16le'));
writeFileSync(join(folder, '.hidden.yaml'), 'hidden');
mkdirSync(join(folder, 'node_modules'));
writeFileSync(join(folder, 'node_modules/zap.yaml'), zap(99));
writeFileSync(join(folder, 'notes.txt'), 'notes');
writeFileSync(join(root, 'skills-private.yaml'), 'outside');
symlinkSync(join(root, 'skills-private.yaml'), join(folder, 'link.yaml'));
symlinkSync(root, join(folder, 'up'));

const server = spawn('node', [join(packageFolder, 'bin/gaslab.js'), 'serve', folder, '--port=0'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const [greeting] = await once(createInterface({ input: server.stdout }), 'line');
const address = new URL(/http\S+/.exec(greeting)[0]);
after(() => {
  server.kill();
  rmSync(root, { recursive: true });
});

/** Unlike `fetch`, this sends the path and the Host as they are given. */
async function ask(path, options = {}) {
  const [response] = await once(request({ host: '127.0.0.1', port: address.port, path, ...options }).end(), 'response');
  return response;
}

async function statusOf(path, options) {
  const response = await ask(path, options);
  response.destroy();
  return response.statusCode;
}

/** As most editors save. */
function save(name, text) {
  writeFileSync(join(folder, '.saving'), text);
  renameSync(join(folder, '.saving'), join(folder, name));
}

it("sends the project's files, and nothing hidden, foreign or outside its folder", async () => {
  const response = await ask('/folder/events');
  let state;
  for await (const line of createInterface({ input: response })) {
    if (!line.startsWith('data: ')) continue;
    state = JSON.parse(line.slice('data: '.length));
    break;
  }
  response.on('error', () => {}).destroy();
  const files = [
    { name: 'a-zap.yaml', text: zap(11) },
    { name: 'more/wide.yml', text: 'Description: 火\n' },
  ];
  assert.deepEqual(state, { format: 1, title: 'skills', files });
});

it('serves the site, and no other path', async () => {
  assert.equal(await statusOf('/?x=1'), 200);
  for (const path of ['/../package.json', '/%2e%2e/package.json', '/assets/../../LICENSE', '/folder/a-zap.yaml', '/%'])
    assert.equal(await statusOf(path), 404, path);
  assert.equal(await statusOf('/', { method: 'PUT' }), 405);
});

it('answers only as localhost, and to its own pages', async () => {
  assert.equal(await statusOf('/folder/events', { headers: { host: address.host } }), 200);
  for (const host of ['game.example', `localhost.example:${address.port}`])
    assert.equal(await statusOf('/folder/events', { headers: { host } }), 403, host);
  assert.equal(await statusOf('/folder/events', { headers: { origin: 'http://game.example' } }), 403);
});

it('says what is wrong with a call', () => {
  const outcomeOf = (build, ...args) => {
    const { status, stderr } = commands[build]('serve', ...args);
    return `${status} ${stderr}`;
  };
  assert.match(outcomeOf('wasm', join(root, 'none')), /^2 gaslab: error: There is no folder/);
  assert.match(outcomeOf('wasm', '--port=x'), /^2 .*--port takes a whole number/);
  assert.match(outcomeOf('wasm', '--prot'), /^2 .*--prot.*gaslab serve --help/);
  assert.match(outcomeOf('wasm', `--port=${address.port}`), /^1 .*That port is taken/);
  assert.match(outcomeOf('native', folder), /^2 .*npm package/);
});

it("has the page refuse a file in GBK until it is saved again, unless it is another tool's", async (test) => {
  const browser = await launchChromium();
  test.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const patiently = expect.configure({ timeout: 30_000 });
  const inGbk = (text) => Buffer.from(`${text}# \xbb\xf0\n`, 'latin1');
  save('docker-compose.yml', inGbk('version: 3\nservices: {}\n'));
  save('a-zap.yaml', inGbk(zap(55)));
  await page.goto(address.href);
  const reason = page.getByRole('dialog');
  await patiently(reason).toContainText(/a-zap\.yaml is not UTF-8 text, from line 4 on.*save it as UTF-8/);
  await expect(page.locator('body')).not.toContainText(/takes 55\b/);

  save('a-zap.yaml', zap(11));
  await patiently(page.locator('body')).toContainText(/takes 11\b/);
  await expect(reason).toHaveCount(0);

  save('a-zap.yaml', Buffer.from(`\ufeff${zap(66)}`, 'utf16le').subarray(0, -1));
  await patiently(reason).toContainText('a-zap.yaml is not UTF-8 text');
  save('a-zap.yaml', Buffer.from(`\ufeff${zap(66)}`, 'utf16le').swap16());
  await patiently(page.locator('body')).toContainText(/takes 66\b/);
  save('a-zap.yaml', zap(11));
});

it('has the page follow each save, and keeps what was typed there', async (test) => {
  const browser = await launchChromium();
  test.after(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  const patiently = expect.configure({ timeout: 30_000 });
  const log = page.locator('body');
  await page.goto(address.href);
  await patiently(log).toContainText(/takes 11\b/);
  save('a-zap.yaml', zap(22));
  await patiently(log).toContainText(/takes 22\b/);

  await page.locator('.cm-content').getByText('22', { exact: true }).dblclick();
  await page.keyboard.type('33');
  await patiently(log).toContainText(/takes 33\b/);
  assert.equal(readFileSync(join(folder, 'a-zap.yaml'), 'utf8'), zap(22));

  await patiently(page.locator('[data-storage=saved]')).toBeAttached();
  save('later.yaml', 'Description: Saved before the reload\n');
  await page.reload();
  await patiently(log).toContainText(/takes 33\b/);
  await patiently(page.getByRole('tab', { name: 'later' })).toBeVisible();

  const second = await context.newPage();
  await second.goto(address.href);
  await second.getByRole('button', { name: 'Open that' }).click();
  await patiently(second.locator('body')).toContainText(/takes 33\b/);
  save('both.yaml', '# Two tabs take this in\n');
  for (const tab of [page, second]) {
    await patiently(tab.getByRole('tab', { name: 'both' })).toBeVisible();
    await patiently(tab.locator('[data-storage=saved]')).toBeAttached();
  }
  assert.equal(second.url(), page.url());
  await second.goto(address.origin);
  await patiently(second.locator('body')).toContainText('does not follow the folder now');
  await second.close();

  save('a-zap.yaml', zap(44));
  await patiently(log).toContainText('What you had typed here is kept under Drafts');
  await patiently(log).toContainText(/takes 44\b/);

  await page.keyboard.press('ControlOrMeta+z');
  await patiently(log).toContainText(/takes 33\b/);

  server.kill();
  await patiently(log).toContainText('The folder is no longer followed');
  assert.deepEqual(errors, []);
});
