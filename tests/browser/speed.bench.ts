/** The page's speed, in real Chromium on the built site.  */
import { availableParallelism, loadavg } from 'node:os';
import type { Page } from '@playwright/test';
import { boxOf, expect, test } from './sandbox.js';
import { KEYSTROKES, percentile, rendererSeconds, report, reportAgainst, timeKeystrokes } from './timing.js';

/** 100 units that hit and poison one another for ten minutes. */
const CROWD = `Effects:
  Poison: {Duration: 2, Period: 1, GrantedTags: [State.Poisoned], OnPeriod: [{Damage: 3}]}
Abilities:
  Strike:
    Cooldown: 1.2
    MainActions: [{Wait: 0.3}, {Damage: "random(5, 15)"}, {ApplyEffect: Poison}]
Presets:
  Fighter: {Attributes: {MAX_HP: 1000000}, Abilities: [Strike], Rotation: [{Cast: Strike}]}
Scenarios:
  Crowd:
    Duration: 600
    Units:
${Array.from({ length: 100 }, (_, index) => {
  const position = `[${(index % 20) * 2}, ${Math.floor(index / 20) * 3}]`;
  return `      u${index}: {Preset: Fighter, Team: ${index % 2 ? 'Red' : 'Blue'}, Position: ${position}}`;
}).join('\n')}
`;

const FRAMES = 240;

/** The main thread's time for each frame: script, style, layout and paint. A drag moves a pixel a frame. */
async function reportFrames(what: string, page: Page, drag?: { x: number; y: number }): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busySeconds = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
  await page.mouse.move(drag?.x ?? 0, drag?.y ?? 0);
  if (drag) await page.mouse.down();
  const [before, allBefore] = [await busySeconds(), await rendererSeconds(page)];
  await page.evaluate(
    async ({ drag, frames }) => {
      const target = drag && document.elementFromPoint(drag.x, drag.y);
      for (let frame = 0; frame < frames; frame++) {
        const at = { clientX: (drag?.x ?? 0) + 5 + frame, clientY: drag?.y };
        target?.dispatchEvent(new PointerEvent('pointermove', { pointerId: 1, ...at }));
        await new Promise(requestAnimationFrame);
      }
    },
    { drag, frames: FRAMES },
  );
  const busy = (await busySeconds()) - before;
  const all = (await rendererSeconds(page)) - allBefore;
  if (drag) await page.mouse.up();
  await devtools.detach();
  reportAgainst(`Work for a frame of ${what}`, (1000 * busy) / FRAMES, 8);
  report('  in all threads', `${((1000 * all) / FRAMES).toFixed(1)} ms`);
}

test('from a keystroke to the redrawn timeline', async ({ sandbox, page }) => {
  await sandbox.visit('#sample=team-fight&t=5');
  const before = await rendererSeconds(page);
  const times = await timeKeystrokes(page, KEYSTROKES);
  const spent = (await rendererSeconds(page)) - before;
  report('Keystroke to redrawn timeline, team fight, median', `${percentile(times, 0.5).toFixed(0)} ms`);
  reportAgainst('Keystroke to redrawn timeline, team fight, 95th percentile', percentile(times, 0.95), 50);
  report(
    'Processor time for a keystroke, all threads and panels, mean',
    `${((1000 * spent) / KEYSTROKES).toFixed(0)} ms`,
  );
  report(`Load on the machine's ${availableParallelism()} cores`, (loadavg()[0] ?? NaN).toFixed(1));
});

test('one frame of a long, crowded trace', async ({ sandbox, page }) => {
  await page.goto(`./#t=100&src=${encodeURIComponent(CROWD)}`);
  await expect(sandbox.playhead).toHaveAttribute('aria-valuemax', '36000', { timeout: 120_000 });
  await page.getByLabel('Kind of event').selectOption('Everything');
  const events = async () =>
    Number(await sandbox.panel('Log').getByRole('listitem').first().getAttribute('aria-setsize'));
  await expect.poll(events).toBeGreaterThanOrEqual(1_000_000);
  report('Events in the trace of 100 units and 10 minutes', String(await events()));
  await sandbox.choose('Lanes', 'Expand every unit');

  const ruler = await boxOf(sandbox.playhead);
  const x = ruler.x + ruler.width / 4;
  await reportFrames('scrubbing', page, { x, y: ruler.y + 5 });
  for (const [zoomSteps, view] of [
    [1, 'six minutes'],
    [5, 'half a minute'],
  ] as const) {
    for (let step = 0; step < zoomSteps; step++) await sandbox.button('Zoom in').click();
    await reportFrames(`panning, with ${view} in view`, page, { x, y: ruler.y + 80 });
  }
  await sandbox.button('Play').click();
  await reportFrames('playing', page);
});

/** Put before the worker's own code, to keep hold of the engine's memory. */
const MEMORY_SPY = `{
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const made = await instantiate(...args);
    self.engineMemory = Object.values(made.instance.exports).find((it) => it instanceof WebAssembly.Memory);
    return made;
  };
}`;

test('the engine’s memory after 1,000 edits', async ({ sandbox, page }) => {
  await page.context().route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: MEMORY_SPY + (await response.text()) });
  });
  await sandbox.visit('#sample=team-fight&t=5');
  let edits = 0;
  let first: number | undefined;
  for (const total of [10, 500, 1000]) {
    await timeKeystrokes(page, total - edits);
    edits = total;
    const bytes = await page.workers()[0]?.evaluate<number>('engineMemory.buffer.byteLength');
    expect(bytes).toBeGreaterThan(0);
    const mebibytes = (bytes ?? 0) / 2 ** 20;
    reportAgainst(`Engine memory after ${total} edits`, mebibytes, (first ??= mebibytes), 'MiB');
  }
});
