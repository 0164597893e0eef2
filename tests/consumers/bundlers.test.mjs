// The package bundles with each bundler's default settings, draws no warning, and runs with no file copied by hand.
// The working folder is a project that has installed it, as scripts/stages/consumers.sh makes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, it } from 'node:test';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { launchChromium } from '../wasm/host-support.mjs';

const OUTCOME = "Outcome: dummy1 takes 50 PURE damage from caster's Zap; tick 3";
const PAGE = '<link rel="icon" href="data:,"><script type="module" src="/game.js"></script>';

assert.ok(existsSync('node_modules/gaslab'), 'Run this through ./dev audit consumers.');
const entry = resolve('game.js');
copyFileSync(join(import.meta.dirname, 'game.js'), entry);
writeFileSync('index.html', PAGE);

const browser = await launchChromium();
after(() => browser.close());

/** Away from the project, so that a bundle cannot lean on its node_modules. */
function outputFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), 'gaslab-bundle-'));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function playsAt(address, prepare = () => {}) {
  const page = await browser.newPage();
  await prepare(page);
  const outcome = new Promise((resolve, reject) => {
    page.on('pageerror', reject);
    page.on('console', (message) => {
      if (message.type() === 'error' || message.text().startsWith('Outcome')) resolve(message.text());
    });
  });
  const [, printed] = await Promise.all([page.goto(address), outcome]);
  assert.equal(printed, OUTCOME);
  await page.close();
}

function playsInChromium(folder) {
  if (!existsSync(join(folder, 'index.html'))) writeFileSync(join(folder, 'index.html'), PAGE);
  return playsAt('http://localhost/index.html', (page) =>
    page.route('**/*', (route) => {
      const path = join(folder, new URL(route.request().url()).pathname);
      return route.fulfill(existsSync(path) ? { path } : { status: 404 });
    }),
  );
}

function playsInNode(script) {
  assert.equal(execFileSync(process.execPath, [script], { encoding: 'utf8' }), `${OUTCOME}\n`);
}

async function withEsbuild(outfile, options) {
  const { warnings } = await esbuild.build({ entryPoints: [entry], bundle: true, outfile, ...options });
  assert.deepEqual(warnings, []);
}

async function withWebpack(path, filename, options) {
  // Its advice on the size of a bundle is the one warning that the engine cannot help drawing.
  const stats = await promisify(webpack)({ entry, output: { path, filename }, performance: false, ...options });
  assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString('errors-warnings'));
}

const bundles = (name, check) => it(name, { timeout: 120_000 }, (test) => check(outputFolder(test), test));

for (const format of ['iife', 'esm']) {
  bundles(`esbuild, for a browser, as ${format}`, async (folder) => {
    await withEsbuild(join(folder, 'game.js'), { format, minify: true });
    await playsInChromium(folder);
  });
}

bundles('esbuild, for a worker', async (folder) => {
  await withEsbuild(join(folder, 'worker.js'), { format: 'esm' });
  writeFileSync(join(folder, 'game.js'), "new Worker('/worker.js', { type: 'module' });");
  await playsInChromium(folder);
});

for (const [format, name] of Object.entries({ cjs: 'game.cjs', esm: 'game.mjs' })) {
  bundles(`esbuild, for Node, as ${format}`, async (folder) => {
    await withEsbuild(join(folder, name), { format, platform: 'node' });
    playsInNode(join(folder, name));
  });
}

bundles('webpack, for a browser', async (folder) => {
  await withWebpack(folder, 'game.js', { mode: 'production' });
  await playsInChromium(folder);
});

bundles('webpack, for Node', async (folder) => {
  await withWebpack(folder, 'game.cjs', { mode: 'development', target: 'node' });
  playsInNode(join(folder, 'game.cjs'));
});

bundles("Vite's dev server", async (_, test) => {
  const server = await vite.createServer({ configFile: false, logLevel: 'warn', server: { port: 0 } });
  test.after(() => server.close());
  await server.listen();
  await playsAt(server.resolvedUrls.local[0]);
});

bundles("Vite's build", async (folder) => {
  await vite.build({ configFile: false, logLevel: 'error', build: { outDir: folder } });
  await playsInChromium(folder);
});
