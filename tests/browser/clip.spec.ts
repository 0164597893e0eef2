import { statSync } from 'node:fs';
import { expectNoSeriousFault } from './accessibility.js';
import { choose, decodeGif, decodeVideo, openClipDialog, saveClip, setStretch } from './clips.js';
import { DUEL } from './projects.js';
import { expect, test } from './sandbox.js';

function expectToFlyRight(frames: readonly { magenta: number | null }[]): void {
  const places = frames.map(({ magenta }) => magenta ?? NaN);
  for (const [index, place] of places.slice(1).entries()) expect(place).toBeGreaterThan(places[index] ?? NaN);
}

test('a GIF has the chosen size and length, loops, and shows the bolt fly', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  const dialog = await openClipDialog(sandbox);
  await expect(dialog.getByRole('spinbutton', { name: 'To (s)' })).toHaveValue(String(await sandbox.secondsInView()));
  await setStretch(dialog, 0.6, 1.4);
  await choose(dialog, '0.5×');
  await choose(dialog, 'Square');
  const path = await saveClip(dialog);
  await expect(dialog.getByRole('status')).toContainText(/^\s*Saved .+\.gif, \d+ KB/);
  await expectNoSeriousFault(page, 'dialog');

  const { frames, ...gif } = await decodeGif(page, path);
  expect(gif).toEqual({ width: 480, height: 480, seconds: 1.6, loops: Infinity });
  expect(frames).toHaveLength(40);
  expectToFlyRight(frames.filter((_, index) => index % 5 === 4));
  expect([...new Set(frames.map(({ corner }) => corner))]).toEqual([expect.stringMatching(/,255$/)]);
  expect(statSync(path).size).toBeLessThan(150_000);
});

test('Share offers a clip, and a video has the chosen size and length, and moves', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await sandbox.button('Share').click();
  await sandbox.button(/^Export a clip Chat apps/).click();
  const dialog = page.getByRole('dialog', { name: 'Export a clip' });
  await setStretch(dialog, 0.5, 1.5);
  await choose(dialog, 'Video');
  await choose(dialog, '640×360');
  const path = await saveClip(dialog);
  expect(path).toMatch(/\.(mp4|webm)$/);

  const { frames, seconds, ...size } = await decodeVideo(page, path, [0.25, 0.5, 0.75]);
  expect(size).toEqual({ width: 640, height: 360 });
  expect(seconds).toBeCloseTo(1);
  expect(frames).toHaveLength(3);
  expectToFlyRight(frames);
});

test('a browser that cannot encode H.264 makes a WebM', async ({ sandbox, page }) => {
  await page.addInitScript(() => {
    const ask = VideoEncoder.isConfigSupported.bind(VideoEncoder);
    VideoEncoder.isConfigSupported = async (config) =>
      config.codec.startsWith('avc') ? { supported: false } : await ask(config);
  });
  await sandbox.open(DUEL);
  const dialog = await openClipDialog(sandbox);
  await setStretch(dialog, 0.5, 1.5);
  await choose(dialog, 'Video');
  const path = await saveClip(dialog);
  expect(path).toMatch(/\.webm$/);
  const { frames } = await decodeVideo(page, path, [0.25, 0.5, 0.75]);
  expect(frames).toHaveLength(3);
  expectToFlyRight(frames);
});

test('a clip that cannot be made says why, and one under way can be cancelled', async ({ sandbox, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'VideoEncoder'));
  await sandbox.open(DUEL.replace('Duration: 5', 'Duration: 40'));
  const dialog = await openClipDialog(sandbox);
  const [status, save] = [dialog.getByRole('status'), dialog.getByRole('button', { name: /^Save/ })];
  for (const [from, to, reason] of [
    [2, 1, 'must end after it starts'],
    [0, 31, 'A GIF can last 30 s'],
  ] as const) {
    await setStretch(dialog, from, to);
    await expect(status).toContainText(reason);
    await expect(save).toBeDisabled();
  }
  await choose(dialog, 'Video');
  await expect(status).toContainText('no video encoder');

  await choose(dialog, 'GIF');
  await setStretch(dialog, 0, 30);
  await choose(dialog, '1280×720');
  const saved: string[] = [];
  page.on('download', (file) => saved.push(file.suggestedFilename()));
  const [worker] = await Promise.all([page.waitForEvent('worker', (it) => it.url().includes('gif')), save.click()]);

  await Promise.all([worker.waitForEvent('close'), sandbox.button('Cancel').click()]);
  await setStretch(dialog, 0, 0.2);
  expect((await decodeGif(page, await saveClip(dialog))).frames).toHaveLength(5);
  expect(saved).toHaveLength(1);
});
