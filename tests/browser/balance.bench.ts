/** How long the Balance view takes over 1,000 runs of a 60 s duel, and over the sample heroes' match-ups. */
import { readFileSync } from 'node:fs';
import { balanceTab, done, leaveOut } from './balance.js';
import { expect, test } from './sandbox.js';
import { percentile, report, reportAgainst } from './timing.js';

const REPEATS = 7;
const SAMPLE = readFileSync('samples/showcase/fair-duel.yaml', 'utf8');
/** Nobody falls, so that every run is fought for all of its 60 s. */
const ENDLESS = SAMPLE.replace(/MAX_HP: \d+/g, 'MAX_HP: 100000');

for (const [name, yaml] of Object.entries({ 'the sample': SAMPLE, 'fought to the last tick': ENDLESS })) {
  test(`1,000 duels, ${name}`, async ({ sandbox, page }) => {
    const status = page.locator('[data-seconds]');
    const seconds: number[] = [];
    await sandbox.open(yaml);
    await sandbox.button('Balance').click();
    for (let repeat = 0; repeat <= REPEATS; repeat++) {
      for (const runs of repeat === 0 ? ['1,000'] : ['100', '1,000']) {
        await page.getByRole('combobox', { name: 'Runs' }).selectOption({ label: runs });
        await expect(page.getByText(`Means of ${runs} runs`)).toBeVisible();
      }
      seconds.push(Number(await status.getAttribute('data-seconds')));
    }
    const [first = NaN, ...later] = seconds;
    const median = later.sort((a, b) => a - b)[(REPEATS - 1) / 2] ?? NaN;
    const cores = await page.evaluate(() => navigator.hardwareConcurrency);
    const what = `1,000 duels of 60 s, ${name}, on ${cores} cores`;
    if (yaml === SAMPLE) reportAgainst(what, 1000 * median, 1000);
    else report(what, `${(1000 * median).toFixed(0)} ms`);
    report("The same with the workers' start", `${(1000 * first).toFixed(0)} ms`);
  });
}

test('the six sample heroes’ match-ups', async ({ sandbox, page }) => {
  const seconds: number[] = [];
  await sandbox.open(SAMPLE);
  const choosing = page.waitForEvent('filechooser');
  await sandbox.choose(/^Project/, 'Open a folder…');
  await (await choosing).setFiles('samples/heroes');
  await expect(page).toHaveTitle(/^heroes/);
  const panel = await balanceTab(sandbox, 'Match-ups');
  await leaveOut(panel, ['Raider', 'Rat']);
  for (let repeat = 0; repeat < 5; repeat++) {
    await sandbox.button('Play').click();
    await expect(page.getByRole('progressbar')).toBeVisible();
    await done(page);
    await expect(panel.getByRole('table').getByRole('button')).toHaveCount(30);
    seconds.push(Number(await page.locator('[data-seconds]').getAttribute('data-seconds')));
  }
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  reportAgainst(`Six heroes' match-ups, 200 runs a pair, on ${cores} cores`, 1000 * percentile(seconds, 0.5), 5000);
  report("The same with the workers' start", `${(1000 * (seconds[0] ?? NaN)).toFixed(0)} ms`);
});
