import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const PORT = Number(process.env.GASLAB_TEST_PORT ?? 4317);

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error('No Chromium on PATH. Install one, or set CHROMIUM to its path.');
  return found;
}

export default defineConfig({
  testDir: 'tests/browser',
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 15_000 },
  projects: [
    { name: 'tests', testMatch: '*.spec.ts' },
    { name: 'others', testMatch: '*.others.ts', workers: 1, timeout: 240_000, expect: { timeout: 45_000 } },
    { name: 'images', testMatch: '*.images.ts', timeout: 240_000 },
    { name: 'bench', testMatch: '*.bench.ts', workers: 1, timeout: 600_000 },
  ],
  use: {
    baseURL: `http://localhost:${PORT}/`,
    viewport: { width: 1440, height: 900 },
    colorScheme: 'dark',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
  webServer: { command: `vite preview --port ${PORT} --strictPort`, port: PORT },
});
