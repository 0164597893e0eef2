/** The clip dialog as a user meets it, and its files as the browser's own decoders read them. */
import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import type { Sandbox } from './sandbox.js';
import { downloaded } from './sharing.js';

export async function openClipDialog(sandbox: Sandbox): Promise<Locator> {
  await sandbox.choose('Export', 'Clip as GIF or video…');
  return sandbox.page.getByRole('dialog', { name: 'Export a clip' });
}

export async function setStretch(dialog: Locator, from: number, to: number): Promise<void> {
  for (const [name, seconds] of Object.entries({ 'From (s)': from, 'To (s)': to })) {
    await dialog.getByRole('spinbutton', { name }).fill(String(seconds));
    await dialog.getByRole('spinbutton', { name }).blur();
  }
}

export function choose(dialog: Locator, option: string): Promise<void> {
  return dialog.getByRole('radiogroup').getByText(option, { exact: true }).click();
}

/** Gives the file's path. */
export function saveClip(dialog: Locator): Promise<string> {
  return downloaded(dialog.page(), () => dialog.getByRole('button', { name: /^Save/ }).click());
}

/** What is asked of a frame: the colour of a corner, and how far across its magenta is, if it has any. */
function readFrames(frames: readonly ImageData[]) {
  return frames.map(({ data, width }) => {
    const across = [];
    for (let at = 0; at < data.length; at += 4) {
      const [red = 0, green = 0, blue = 0] = data.subarray(at, at + 3);
      if (red > 180 && blue > 180 && green < 110) across.push(((at / 4) % width) / width);
    }
    const magenta = across.length > 0 ? across.reduce((sum, x) => sum + x) / across.length : null;
    return { corner: data.subarray(0, 4).join(), magenta };
  });
}

export async function decodeGif(page: Page, path: string) {
  const gif = await page.evaluateHandle(
    async (base64) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: 'image/gif' });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const found = { width: 0, height: 0, seconds: 0, loops: decoder.tracks[0]?.repetitionCount };
      const frames = [];
      for (let frameIndex = 0; frameIndex < (decoder.tracks[0]?.frameCount ?? 0); frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const [width, height] = [image.displayWidth, image.displayHeight];
        Object.assign(found, { width, height, seconds: (image.timestamp + (image.duration ?? 0)) / 1e6 });
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context?.drawImage(image, 0, 0);
        if (context) frames.push(context.getImageData(0, 0, width, height));
        image.close();
      }
      return { found, frames };
    },
    readFileSync(path, 'base64'),
  );
  const frames = await gif.evaluateHandle(({ frames }) => frames);
  return { ...(await gif.evaluate(({ found }) => found)), frames: await frames.evaluate(readFrames) };
}

/** In a blank page, as the sandbox's policy lets it play no media. */
export async function decodeVideo(page: Page, path: string, moments: number[]) {
  const blank = await page.context().newPage();
  const video = await blank.evaluateHandle(
    async ([base64, moments]) => {
      const video = document.createElement('video');
      const until = (event: string) =>
        new Promise((resolve, reject) => Object.assign(video, { [event]: resolve, onerror: reject }));
      video.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      await until('onloadeddata');
      const { videoWidth: width, videoHeight: height, duration: seconds } = video;
      const frames = [];
      for (const moment of moments) {
        video.currentTime = moment;
        await until('onseeked');
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context?.drawImage(video, 0, 0);
        if (context) frames.push(context.getImageData(0, 0, width, height));
      }
      return { found: { width, height, seconds }, frames };
    },
    [readFileSync(path, 'base64'), moments] as const,
  );
  const frames = await video.evaluateHandle(({ frames }) => frames);
  return { ...(await video.evaluate(({ found }) => found)), frames: await frames.evaluate(readFrames) };
}
