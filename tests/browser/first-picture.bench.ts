/** What a newcomer downloads until the arena and the timeline are first drawn, and how long that takes at 10 Mbit/s and 40 ms. It fails past the budget. */
import { expect } from './sandbox.js';
import { KEPT_LINKS, test } from './sharing.js';

const BUDGET_BYTES = 1_000_000;
const LINE = { offline: false, latency: 40, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };
const LINK = KEPT_LINKS[0]?.fragment ?? '';

for (const [visit, fragment, locale] of [
  ['a first visit', '', 'en-US'],
  ['a first visit in Chinese', '', 'zh-CN'],
  ['a shared link', LINK, 'en-US'],
  ['a shared link in Chinese', LINK, 'zh-CN'],
  ['an embed', `${LINK}&embed=1`, 'en-US'],
  ['an embed in Chinese', `${LINK}&embed=1`, 'zh-CN'],
] as const) {
  test(`the first picture of ${visit}`, async ({ browser, host }) => {
    const page = await browser.newPage({ locale });
    await page.addInitScript(() => {
      const look = () => {
        const timeline = document.querySelector('canvas[data-run]')?.closest('section');
        const isUp = timeline && [...document.querySelectorAll('canvas')].some((arena) => !timeline.contains(arena));
        if (isUp) document.body.dataset.picturedAt = String(Date.now());
        else requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.emulateNetworkConditions', LINE);
    const startedAt = Date.now();
    await page.goto(host.address + fragment);
    const picturedAt = Number(await page.locator('body[data-pictured-at]').getAttribute('data-pictured-at'));
    await page.close();

    // Whatever had been asked for by then counts in full, whether or not the picture needed it.
    const asked = host.served.filter(({ at }) => at <= picturedAt).sort((a, b) => b.bytes - a.bytes);
    const total = asked.reduce((sum, { bytes }) => sum + bytes, 0);
    const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(0)} KB`;
    console.log(
      `${`Gzipped transfer until the first picture of ${visit}`.padEnd(64)} ${kilobytes(total)}  at most ${kilobytes(BUDGET_BYTES)}, after ${picturedAt - startedAt} ms`,
    );
    for (const { name, bytes } of asked.slice(0, 6)) console.log(`  ${name.padEnd(62)} ${kilobytes(bytes)}`);
    expect(asked.map(({ name }) => name)).toContainEqual(expect.stringMatching(/\.wasm$/));
    expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}
