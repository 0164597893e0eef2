/** Play's speed, in a fight of five of the sample heroes against five. */
import { readdirSync, readFileSync } from 'node:fs';
import type { CDPSession, Page, Worker } from '@playwright/test';
import { Fight } from './fight.js';
import { expect, test, type Sandbox } from './sandbox.js';
import { percentile, rendererSeconds, report, reportAgainst } from './timing.js';

const PRESSES = 100;
/** A quick finger. Chromium holds a worker's answers back for a frame after a key goes down, and again as it comes up. */
const HELD_MS = 50;
const FRAME_MS = 1000 / 60;
const FRAMES = { timed: 1_200, remembered: 6_000 };
const HEROES = ['Kestrel', 'Gatekeeper', 'Nightjar', 'Priest', 'Sexton', 'Clockmaker'];

const hero = (index: number) =>
  `      u${index}:
        Preset: ${HEROES[index % HEROES.length] ?? ''}
        Team: ${index < 5 ? 'Blue' : 'Red'}
        Level: 5
        Position: [${index < 5 ? -6 : 6}, ${2 * (index % 5) - 4}]
        Attributes: {MAX_HP: 1000000, MANA_REGEN: 50}`;

/** Nobody falls, nothing stops the player from casting, and the spark is the only magenta thing. */
const SCENARIO = `Abilities:
  Flick:
    Color: gray
    Targeting: Point
    Cooldown: 0.1
    MainActions: [CreateProjectile: Spark]
    Projectiles:
      Spark: {Color: '#ff00ff', ProjectileType: DIRECTIONAL, MoveSpeed: 20, Distance: 3, Pierce: Infinite}
Scenarios:
  Five against five:
    Units:
${hero(0)}
        Tags: [State.Unstoppable]
        Abilities: [Flick]
${Array.from({ length: 9 }, (_, index) => hero(index + 1)).join('\n')}
`;

async function begin(sandbox: Sandbox): Promise<Fight> {
  const { page } = sandbox;
  const heroes = readdirSync('samples/heroes').map((name) => ({
    name,
    buffer: readFileSync(`samples/heroes/${name}`),
  }));
  const files = [{ name: 'main.yaml', buffer: Buffer.from(SCENARIO) }, ...heroes];
  await sandbox.visit('#sample=fireball&t=0');
  const choosing = page.waitForEvent('filechooser');
  await sandbox.choose(/^Project/, 'Open files or a zip…');
  await (await choosing).setFiles(files.map((file) => ({ ...file, mimeType: 'text/yaml' })));
  await sandbox.scenario.selectOption('Five against five');
  await expect(sandbox.value('u9.HP')).toBeVisible();
  await sandbox.button('Play this fight').click();
  const fight = new Fight(page);
  await expect(fight.controls).toBeVisible();
  await page.mouse.move(900, 300);
  await page.keyboard.press('Enter');
  return fight;
}

/** Walks in a square with the attack held and the pointer circling, and tries a skill a second: nothing on screen rests. */
function playFor(page: Page, frames: number): Promise<void> {
  return page.evaluate(async (frames) => {
    const key = (type: string, code = '') =>
      document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    const ways = ['KeyD', 'KeyW', 'KeyA', 'KeyS'];
    const canvas = document.querySelector('canvas');
    key('keydown', 'Digit1');
    for (let frame = 0; frame < frames; frame++) {
      const way = ways[Math.floor(frame / 60) % ways.length];
      if (frame % 60 === 0) key('keydown', way);
      if (frame % 60 === 30) key('keyup', way);
      const skill = `Digit${2 + (Math.floor(frame / 60) % 4)}`;
      if (frame % 60 === 40) key('keydown', skill);
      if (frame % 60 === 45) key('keyup', skill);
      const at = { clientX: 720 + 200 * Math.cos(frame / 40), clientY: 400 + 200 * Math.sin(frame / 40) };
      canvas?.dispatchEvent(new PointerEvent('pointermove', { pointerId: 1, pointerType: 'mouse', ...at }));
      await new Promise(requestAnimationFrame);
    }
    key('keyup', 'Digit1');
  }, frames);
}

async function metric(devtools: CDPSession, name: string): Promise<number> {
  return (await devtools.send('Performance.getMetrics')).metrics.find((each) => each.name === name)?.value ?? NaN;
}

function painterOf(page: Page): Worker {
  const painter = page.workers().find((worker) => worker.url().includes('painter'));
  if (!painter) throw new Error('Play has no painter.');
  return painter;
}

/** Gives the times at which the painter is given magenta, as the page writes it. */
function watchSparks(page: Page) {
  return painterOf(page).evaluateHandle(() => {
    const times: number[] = [];
    const { prototype } = OffscreenCanvasRenderingContext2D;
    for (const style of ['fillStyle', 'strokeStyle']) {
      const own = Object.getOwnPropertyDescriptor(prototype, style);
      Object.defineProperty(prototype, style, {
        ...own,
        set(color: unknown) {
          if (String(color).startsWith('hsl(-60 88%')) times.push(performance.timeOrigin + performance.now());
          own?.set?.call(this, color);
        },
      });
    }
    return times;
  });
}

/** Gives the times of the frames since the last key went down. */
function watchFrames(page: Page) {
  return page.evaluateHandle(() => {
    const times: number[] = [];
    addEventListener('keydown', () => (times.length = 0), true);
    requestAnimationFrame(function note(now) {
      times.push(performance.timeOrigin + now);
      requestAnimationFrame(note);
    });
    return times;
  });
}

test('from a key to the first frame that shows its cast', async ({ sandbox, page }) => {
  const fight = await begin(sandbox);
  const key = (await fight.slot('Flick').getAttribute('aria-keyshortcuts'))?.split(' ').at(-1) ?? '';
  const [sparks, frames] = [await watchSparks(page), await watchFrames(page)];
  const counts: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    // Keys fall anywhere in a frame.
    await page.waitForTimeout(press % 17);
    await page.keyboard.press(key, { delay: HELD_MS });
    const first = await sparks.evaluate(async (times) => {
      // Until the spark has come and gone.
      while (performance.timeOrigin + performance.now() - (times.at(-1) ?? Infinity) < 100)
        await new Promise((resolve) => setTimeout(resolve, 50));
      return times.splice(0)[0] ?? NaN;
    });
    // What is painted in the second half of a frame is taken to have missed it.
    counts.push(await frames.evaluate((times, by) => times.filter((time) => time < by).length, first + FRAME_MS / 2));
  }
  expect(Math.min(...counts)).toBeGreaterThan(0);
  report('Key to the frame that shows its cast, median', `${percentile(counts, 0.5)} frames`);
  reportAgainst('Key to the frame that shows its cast, 95th percentile', percentile(counts, 0.95), 2, 'frames');
});

test('the work and the memory of frames of play', async ({ sandbox, page }) => {
  const fight = await begin(sandbox);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const mebibytes = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    return (await metric(devtools, 'JSHeapUsedSize')) / 2 ** 20;
  };
  await playFor(page, 240);
  const painted = await painterOf(page).evaluateHandle(() => {
    const [painted, request] = [{ count: 0 }, requestAnimationFrame];
    self.requestAnimationFrame = (paint) => (painted.count++, request(paint));
    return painted;
  });
  const [before, allBefore] = [await metric(devtools, 'TaskDuration'), await rendererSeconds(page)];
  await playFor(page, FRAMES.timed);
  const busy = (await metric(devtools, 'TaskDuration')) - before;
  reportAgainst('Work for a frame of play, 5 against 5', (1000 * busy) / FRAMES.timed, 6);
  report('  in all threads', `${((1000 * ((await rendererSeconds(page)) - allBefore)) / FRAMES.timed).toFixed(1)} ms`);
  const unpainted = 1 - (await painted.evaluate(({ count }) => count)) / FRAMES.timed;
  reportAgainst('  frames with no new picture', 100 * Math.max(0, unpainted), 5, '%');

  const early = await mebibytes();
  await playFor(page, FRAMES.remembered);
  report(`The page's heap after ${FRAMES.timed} frames of play`, `${early.toFixed(1)} MiB`);
  reportAgainst(`  and after ${FRAMES.remembered} more`, await mebibytes(), early + 1, 'MiB');
  await expect(fight.outcome).toBeEmpty();
});
