import type { Locator, Page } from '@playwright/test';
import { expectNoSeriousFault } from './accessibility.js';
import { balanceTab, done, fill, pickByName, pickInText, savedCsv } from './balance.js';
import { expect, test, type Sandbox } from './sandbox.js';

/** Ten blows that average 125 before armour, on a foe that outlives them. */
const BLOWS = `Abilities:
  Hit:
    DataTable: {Damage: 100, Crit: 25%}
    MainActions:
      - Damage:
          Type: PHYSICAL
          Amount: $Damage * if(chance($Crit), 2, 1) * random(0.9, 1.1)
Scenarios:
  Blows:
    Duration: 1
    Units:
      hero: {Abilities: [Hit]}
      foe: {Attributes: {MAX_HP: 10000}}
    Script: [{At: 0.1, Every: 0.1, Cast: Hit}]
    Measures: {Dealt: $hero.damageDealt}
    Balance: [{Measure: Dealt, AtMost: 1000, Runs: 100}]
`;

const lastNumberIn = (text: string | null) => Number(/[\d.]+$/.exec(text?.trim().replaceAll(',', '') ?? '')?.[0]);

async function openBalance(sandbox: Sandbox, tab: string, yaml = BLOWS): Promise<Locator> {
  await sandbox.open(yaml);
  return balanceTab(sandbox, tab);
}

async function damageInRun(sandbox: Sandbox): Promise<number> {
  await sandbox.playhead.press('End');
  await sandbox.expectTick(60);
  return 10_000 - Number(await sandbox.value('foe.HP').textContent());
}

/** Runs in the page. It gives the workers that are asked to play runs, as the page has others too. */
function withCores(value: number): Set<Worker> {
  const players = new Set<Worker>();
  Object.defineProperty(navigator, 'hardwareConcurrency', { value });
  window.Worker = class extends Worker {
    override postMessage(message: { path?: string[] }): void {
      if (message.path?.includes('play')) players.add(this);
      super.postMessage(message);
    }
  };
  return players;
}

async function expectAccessible(page: Page): Promise<void> {
  await expectNoSeriousFault(page, 'section[aria-label="Balance"]');
}

test('sweeps armour, reads the curve, and opens the worst run', async ({ sandbox, page }) => {
  const panel = await openBalance(sandbox, 'Sweep');
  await pickByName(panel, 'foe.ARMOR');
  await fill(panel, { from: '0', to: '150', 'in steps of': '50' });
  await sandbox.button('Sweep').click();
  await done(page);

  const point = (armour: number) => panel.getByRole('button', { name: `foe.ARMOR = ${armour}:` });
  for (const armour of [0, 50, 100, 150]) {
    const mean = lastNumberIn(await point(armour).getAttribute('aria-label'));
    // Four standard errors of 200 runs are 3.2% of the mean.
    expect(Math.abs(mean / ((1_250 * 100) / (100 + armour)) - 1)).toBeLessThan(0.032);
  }
  await point(100).click();
  await expectAccessible(page);
  const worst = panel.getByRole('button', { name: 'Worst' });
  const least = lastNumberIn(await worst.textContent());
  expect(least).toBeLessThan(525);
  await worst.click();
  await expect(sandbox.button('foe.ARMOR = 100')).toBeVisible();
  await expect.poll(() => damageInRun(sandbox)).toBeCloseTo(least, 0);

  await test.step('the address opens that very run', async () => {
    await page.reload();
    await expect.poll(() => damageInRun(sandbox)).toBeCloseTo(least, 0);
    await sandbox.button('foe.ARMOR = 100').click();
    await expect.poll(() => damageInRun(sandbox)).toBeGreaterThan(1.9 * least);
  });
});

test('one worker and many give the same results', async ({ sandbox, page }) => {
  const tables: string[] = [];
  await sandbox.open(BLOWS);
  for (const cores of [1, 3]) {
    await page.reload();
    const players = await page.evaluateHandle(withCores, cores);
    await sandbox.button('Balance').click();
    await done(page);
    expect(await players.evaluate((workers) => workers.size)).toBe(cores);
    tables.push(await savedCsv(sandbox));
  }
  expect(tables[0]).toMatch(/\nDealt,12\d\d\./);
  expect(tables[1]).toBe(tables[0]);
});

test('shows a failed balance test, opens a bar, and keeps its results', async ({ sandbox, page }) => {
  const panel = await openBalance(sandbox, 'Many runs');
  await done(page);
  await expect(panel.getByRole('list', { name: 'Balance tests' })).toContainText(
    /Failed\s+Dealt must average at most 1000/i,
  );
  await expectAccessible(page);
  const before = await panel.getByRole('table').textContent();
  await panel
    .getByRole('button', { name: /^1,5[01]\d to 1,5\d\d:/ })
    .first()
    .click();
  await expect.poll(() => damageInRun(sandbox)).toBeGreaterThan(1_499);
  expect(await damageInRun(sandbox)).toBeLessThan(1_600);
  await sandbox.button('Back to Balance').click();
  await expect(panel.getByRole('table')).toHaveText(before ?? '');
});

test('a long batch shows results as it goes, and can be stopped', async ({ sandbox, page }) => {
  const panel = await openBalance(sandbox, 'Many runs', BLOWS.replace('Duration: 1', 'Duration: 60'));
  await page.getByRole('combobox', { name: 'Runs' }).selectOption('100000');
  await expect(panel.getByText(/^Means of [\d,]+ runs$/)).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await sandbox.button('Stop').click();
  await expect(sandbox.button('Run again')).toBeVisible();
  await page.getByRole('combobox', { name: 'Runs' }).selectOption('100');
  await expect(panel.getByText('Means of 100 runs')).toBeVisible();
});

test('two numbers give a heat map', async ({ sandbox, page }) => {
  const panel = await openBalance(sandbox, 'Sweep');
  await pickInText(panel, 'DataTable', '100');
  await fill(panel, { from: '100', to: '200', 'in steps of': '100' });
  await sandbox.button('Second number').click();
  await pickInText(panel, 'DataTable', '25%');
  await fill(panel, { from: '0', to: '100', 'in steps of': '100' });
  await sandbox.button('Sweep').click();
  await done(page);
  const means = (await panel.getByRole('cell').allTextContents()).map(lastNumberIn);
  expect(means.map((mean) => Math.round(mean / 100))).toEqual([10, 20, 20, 40]);
  await expectAccessible(page);
});

test('compares with the pinned version', async ({ sandbox, page }) => {
  const panel = await openBalance(sandbox, 'A against B');
  await sandbox.button('Pin this version').click();
  await expect(panel).toContainText('Nothing differs yet');
  await sandbox.paste(BLOWS.replace('Damage: 100', 'Damage: 101'));
  await done(page);
  await expect(panel.getByRole('status')).toHaveText(/^Dealt moved by \+12\.\d, more than the noise/);
  await expect(panel.getByRole('row', { name: /casts/ })).toContainText('Same');
  await expectAccessible(page);
});

test('solves for a number and writes it, or says that there is none', async ({ sandbox }) => {
  const panel = await openBalance(sandbox, 'Solve');
  const solve = async (knob: string, fields: Record<string, string>) => {
    await pickByName(panel, knob);
    await fill(panel, fields);
    await sandbox.button('Solve').click();
  };
  await solve('Hit.Crit', { from: '0', to: '100', averages: '3000' });
  await expect(panel).toContainText('This range holds no answer');
  await solve('Hit.Crit', { averages: '1600', from: '0', to: '100' });
  await sandbox.button('Write it into the text').click();
  await expect(sandbox.editor).toContainText(/Crit: (5[6-9]|6[0-4])(\.\d)?%\}/);
  await expect(panel.getByRole('status')).toContainText('as written');
  await solve('foe.ARMOR', { from: '0', to: '300', averages: '800' });
  await sandbox.button('Write it into the text').click();
  await expect(sandbox.editor).toContainText(/MAX_HP: 10000, ARMOR: (9[89]|10[0-2])\}/);
});

test('a solution goes out of date with the text, and a target stays with its measure', async ({ sandbox }) => {
  const panel = await openBalance(sandbox, 'Solve');
  await pickInText(panel, 'DataTable', '25%');
  await fill(panel, { from: '0', to: '100', averages: '1600' });
  await sandbox.button('Solve').click();
  await sandbox.button('Write it into the text').click();
  await expect(panel.getByRole('status')).toContainText('as written');
  await sandbox.retype('100', '300');
  await expect(panel.getByRole('status')).toHaveText(/has changed/);

  const [measure, target] = [panel.getByLabel('Measure'), panel.getByLabel('averages')];
  await measure.selectOption({ label: 'Undecided' });
  await expect(target).toHaveValue('');
  await measure.selectOption('Dealt');
  await expect(target).toHaveValue('1600');
});
