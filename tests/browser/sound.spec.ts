import type { Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import { PATCH_NAMES } from '../../web/state/sound/patches.js';
import type { Note, Synth } from '../../web/state/sound/synth.js';
import { expect, test } from './sandbox.js';

declare const synthesiser: { Synth: typeof Synth };
declare const audio: { contexts: number; oscillators: number };

/** Its one blow is its only sound, of one oscillator. */
const ONE_BLOW = `
Scenarios:
  One blow:
    Duration: 2
    Units: {hero: {}, dummy: {}}
    Script: [{At: 1, Actions: [Damage: 100]}]`;

function countAudio(): void {
  const counts = { contexts: 0, oscillators: 0 };
  const counted = (made: new (...args: never[]) => object, key: keyof typeof counts) =>
    new Proxy(made, { construct: (target, args: never[]) => (counts[key]++, new target(...args)) });
  Object.assign(window, {
    audio: counts,
    AudioContext: counted(AudioContext, 'contexts'),
    OscillatorNode: counted(OscillatorNode, 'oscillators'),
  });
}

test('sound is off until asked for, is remembered, and comes once for a blow and never on a scrub', async ({
  sandbox,
  page,
}) => {
  const heard = () => page.evaluate(() => audio);
  async function playThrough() {
    await sandbox.playhead.press('Home');
    await sandbox.button('Play').click();
    await expect(sandbox.value('dummy.HP')).toHaveText('900');
    await expect(sandbox.button('Play')).toBeVisible();
  }
  await page.addInitScript(countAudio);
  await sandbox.open(ONE_BLOW);
  await sandbox.button('Loop').click();
  await playThrough();
  expect(await heard()).toEqual({ contexts: 0, oscillators: 0 });

  await sandbox.button('Sound').click();
  const greeted = { contexts: 1, oscillators: 3 };
  await expect.poll(heard).toEqual(greeted);
  await sandbox.playhead.press('Home');
  await expect(sandbox.value('dummy.HP')).toHaveText('1000');
  await sandbox.playhead.press('Shift+ArrowRight');
  await expect(sandbox.value('dummy.HP')).toHaveText('900');
  expect(await heard()).toEqual(greeted);
  await playThrough();
  await expect.poll(heard).toEqual({ contexts: 1, oscillators: 4 });

  await page.reload();
  await expect(sandbox.button('Sound')).toHaveAttribute('aria-pressed', 'true');
  expect((await heard()).contexts).toBe(0);
  await sandbox.button('Play').click();
  expect((await heard()).contexts).toBe(1);
});

/** Plays the notes so many times, a sixtieth of a second apart. */
function render(page: Page, notes: Note[], times = 1) {
  return page.evaluate(
    async ([notes, times]) => {
      const context = new OfflineAudioContext(2, 3 * 44_100, 44_100);
      const synth = new synthesiser.Synth(context);
      for (let turn = 0; turn < times; turn++) synth.play(notes, 0.5 + turn / 60);
      const sound = await context.startRendering();
      const peakOf = (channel: number) => sound.getChannelData(channel).reduce((a, b) => Math.max(a, Math.abs(b)));
      const seconds = sound.getChannelData(0).findLastIndex((sample) => Math.abs(sample) > 0.001) / 44_100 - 0.5;
      return { left: peakOf(0), right: peakOf(1), seconds };
    },
    [notes, times] as const,
  );
}

test('each sound is short and soft, has its size and its side, and a brawl does not clip', async ({ page }) => {
  const entryPoints = ['web/state/sound/synth.ts'];
  const [script] = buildSync({ entryPoints, bundle: true, write: false, globalName: 'synthesiser' }).outputFiles;
  await page.addScriptTag({ content: script?.text ?? '' });
  const note = (patch: Note['patch'], size = 0.5, pan = 0) => ({ patch, size, pan, semitones: 0 });

  for (const patch of PATCH_NAMES) {
    const { left, seconds } = await render(page, [note(patch)]);
    expect(left, patch).toBeGreaterThan(0.01);
    expect(left, patch).toBeLessThan(0.5);
    expect(seconds, patch).toBeLessThan(0.8);
  }
  const [small, large] = [await render(page, [note('hit', 0.1)]), await render(page, [note('hit', 1, -0.7)])];
  expect(large.seconds).toBeGreaterThan(1.5 * small.seconds);
  expect(large.left).toBeGreaterThan(3 * large.right);
  const everything = PATCH_NAMES.map((patch) => note(patch, 1, -0.7));
  expect((await render(page, everything, 60)).left).toBeLessThan(0.8);
});
