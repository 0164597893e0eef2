/** What someone who gets a link does, in the browsers that are not Chromium. `./dev audit others` finds and names them. */
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { loadEngine } from '#engine';
import { startFirefox, startOldFirefox, startWebKit, type Browser } from './other-browsers.js';

const BROWSERS = [
  ['Firefox', process.env.FIREFOX, startFirefox],
  ['Firefox 115', process.env.OLD_FIREFOX, startOldFirefox],
  ['WebKit', process.env.WEBKIT_DRIVER, startWebKit],
] as const;

const projectWith = (power: string) => `Abilities:
  Hit:
    DataTable: {Power: ${power}}
    MainActions:
      - Damage: $Power * random(0.5, 1.5)
      - ApplyEffect: Daze
Effects:
  Daze: {Duration: 1}
Scenarios:
  Blows:
    Duration: 2
    Units: {hero: {Abilities: [Hit]}, foe: {Attributes: {MAX_HP: 100000}}}
    Script: [{At: 0.1, Every: 0.1, Cast: Hit}]
    Measures: {Dealt: $hero.damageDealt}
`;

const BRAWL = `Abilities:
  Bolt: {Cooldown: 0.2, MainActions: [Damage: 80]}
Scenarios:
  Brawl:
    Duration: 2
    Units: {hero: {Abilities: [Bolt]}, brute: {Position: [6, 0], Attributes: {MAX_HP: 200}}}
`;

/** What Node makes of it. */
async function expected(text: string) {
  const project = (await loadEngine({ wasmBinary: new Uint8Array(readFileSync('wasm/build/gaslab.wasm')).buffer }))
    .workspace()
    .load([{ name: 'Skill.yaml', text }]);
  const [run, batch] = [project.start(), project.batch()];
  run.advance();
  batch.add(batch.play(0, 1_000));
  const { hash, lastTick } = run.summary();
  const health = run.unitAt(1, lastTick).attributes.find(({ name }) => name === 'HP')?.current ?? NaN;
  const mean = batch.summary().measures.find(({ name }) => name === 'Dealt')?.statistics.mean ?? NaN;
  return { hash, health: String(health), mean: Math.round(mean).toLocaleString('en') };
}

const button = (name: string) => `//button[@aria-label="${name}" or normalize-space()="${name}"]`;

function textOf(browser: Browser, selector: string) {
  return expect.poll(() =>
    browser.evaluate(`document.querySelector(${JSON.stringify(selector)})?.textContent.trim() ?? ''`),
  );
}

async function click(browser: Browser, xpath: string): Promise<void> {
  await expect(() => browser.click(xpath)).toPass({ timeout: 15_000 });
}

/** Catches the next file on its way to the disk, as the page's `exported`. */
async function catchExport(browser: Browser): Promise<void> {
  await browser.evaluate(`(() => {
    window.exported = new Promise((resolve) => (URL.createObjectURL = (blob) => String(resolve(blob))));
    HTMLAnchorElement.prototype.click = () => undefined;
  })()`);
}

async function hashIn(browser: Browser): Promise<unknown> {
  await catchExport(browser);
  await click(browser, button('Export'));
  await click(browser, button('Trace as JSON'));
  return browser.evaluate('exported.then((blob) => blob.text()).then((text) => JSON.parse(text).hash)');
}

/** Whether play's picture has the red team in it. */
const SHOWS_RED = `(() => {
  const shown = document.querySelector('[role=application] canvas');
  const copy = Object.assign(document.createElement('canvas'), { width: 1000, height: 600 }).getContext('2d');
  copy.drawImage(shown, 0, 0, 1000, 600);
  return copy.getImageData(0, 0, 1000, 600).data.some((red, at, all) => at % 4 === 0 && red > 180 && all[at + 1] < 70);
})()`;

async function winAndFilm(browser: Browser, address: string, look: (what: string) => Promise<void>): Promise<void> {
  await browser.open('about:blank');
  await browser.open(`${address}#src=${encodeURIComponent(BRAWL)}&play=hero`);
  await textOf(browser, '[aria-label=Controls]').toContain('Move or cast to begin');
  await expect.poll(() => browser.evaluate(SHOWS_RED)).toBe(true);
  await expect(async () => {
    await browser.type('1');
    expect(await browser.evaluate(`document.querySelector('[aria-label=Outcome]').textContent`)).toContain('Victory');
  }).toPass({ intervals: [300], timeout: 45_000 });
  await look('play');
  await textOf(browser, '[role=application] [role=alert]').toBe('');
  await click(browser, button('See the fight'));
  await textOf(browser, '[aria-label="Your fight"]').toContain('Just as you played it');

  await catchExport(browser);
  await click(browser, button('Export'));
  await click(browser, button('Clip as GIF or video…'));
  await click(browser, '//dialog//button[starts-with(normalize-space(), "Save")]');
  await textOf(browser, 'dialog [role=status]').toContain('Saved');
  expect(await browser.evaluate('exported.then((blob) => blob.slice(0, 6).text())')).toBe('GIF89a');
  await look('clip');
}

for (const [name, path, start] of BROWSERS) {
  if (!path) continue;
  test(`${name} opens a link, types, shares, runs a batch, gets Node’s hash, and plays`, async ({ baseURL }) => {
    const browser = await start(path);
    const look = async (what: string) =>
      writeFileSync(test.info().outputPath(`${what}.png`), await browser.screenshot());
    try {
      const text = projectWith('40');
      const [before, after] = [await expected(text), await expected(projectWith('470'))];
      await browser.open(`${baseURL}#src=${encodeURIComponent(text)}&t=2`);
      await textOf(browser, '[data-attribute="foe.HP"]').toBe(before.health);
      expect(await hashIn(browser)).toBe(before.hash);

      // A click lands in the middle of the 40.
      await click(browser, '(//*[contains(@class, "cm-amount")])[1]');
      await textOf(browser, '.cm-activeLine').toContain('DataTable');
      await browser.type('7');
      await textOf(browser, '[data-attribute="foe.HP"]').toBe(after.health);
      await browser.pressWithControl('z');
      await textOf(browser, '[data-attribute="foe.HP"]').toBe(before.health);
      await click(browser, button('Redo'));
      await textOf(browser, '[data-attribute="foe.HP"]').toBe(after.health);
      await textOf(browser, '[data-storage=saved]').toBe('Saved in this browser');
      const seedWidth = await browser.evaluate(`document.querySelector('input[min="0"]').offsetWidth`);
      expect(seedWidth).toBeLessThan(80);
      await look('sandbox');

      await click(browser, button('Share'));
      await textOf(browser, 'dialog [aria-live]').toBe('Copied');
      await look('share');
      await click(browser, `//dialog${button('Close')}`);
      await click(browser, '//input[@type="search"]');
      await browser.pressWithControl('v');
      const pasted = () => browser.evaluate(`document.querySelector('input[type=search]').value`);
      await expect.poll(pasted).toContain('#p=');
      const link = String(await pasted());
      await browser.open('about:blank');
      await browser.open(link);
      await textOf(browser, '[data-attribute="foe.HP"]').toBe(after.health);
      expect(await hashIn(browser)).toBe(after.hash);

      await click(browser, button('Form'));
      await click(browser, '//*[contains(@class, "title")][contains(., "ApplyEffect")]');
      await click(browser, '//input[@aria-label="Effect"]');
      await textOf(browser, '[role=listbox]').toContain('Daze');
      await look('form');

      await click(browser, button('Balance'));
      await textOf(browser, '[data-seconds]').toContain('Done in');
      await textOf(browser, '[aria-label="Many runs"][role=tabpanel]').toContain(after.mean);
      await look('balance');

      await winAndFilm(browser, baseURL ?? '', look);
    } finally {
      await browser.close();
    }
  });
}
