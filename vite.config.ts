import { svelte } from '@sveltejs/vite-plugin-svelte';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { browserCheck, OLDEST_BROWSERS } from './web/app/build/browsers.js';
import { sampleIndex } from './web/features/gallery/index-plugin.js';
import { savedPlayer } from './web/app/saved-page/plugin.js';

const repository = import.meta.dirname;

const sourcePlugins = () => [
  svelte({ configFile: `${repository}/svelte.config.js` }),
  sampleIndex(`${repository}/samples`),
];

/** Writes `sw.js`, which keeps every file of the site. web/app/offline.ts registers it. */
const offline = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,wasm,woff2,svg}'],
    // Room for an engine that was built without optimisation.
    maximumFileSizeToCacheInBytes: 64 * 2 ** 20,
    // Other sites add a query to a link. No other path is the page, so none falls back on it.
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  root: 'web',
  base: './',
  cacheDir: '../.cache/vite',
  plugins: [sourcePlugins(), savedPlayer(sourcePlugins), browserCheck, offline],
  server: { host: 'localhost' },
  // Otherwise it gzips the engine afresh for every browser test.
  preview: { headers: { 'Content-Encoding': 'identity' } },
  worker: { format: 'es' },
  build: {
    outDir: '../build/site',
    emptyOutDir: true,
    target: OLDEST_BROWSERS,
    assetsInlineLimit: 0,
    license: { fileName: 'PAGE_LICENSES.md' },
    // The saved page's player is one file by design, and the browser benchmark weighs the first picture.
    chunkSizeWarningLimit: 2_000,
  },
  test: {
    root: repository,
    include: ['tests/web/**/*.test.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // Node cannot fetch a file.
    alias: { '#gaslab-module': `${repository}/build/wasm/package/gaslab.js` },
  },
});
