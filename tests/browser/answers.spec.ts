/** Answers that must be the engine's, and for the text as it is now. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { DUEL } from './projects.js';
import { expect, test } from './sandbox.js';
import { downloaded } from './sharing.js';

const cells = (page: Page, name: string) => page.getByRole('row', { name }).getByRole('cell');

test('Compare gives damage as a measure does, without overkill', async ({ sandbox, page }) => {
  const measured = DUEL.replace('  Frail:', '    Measures: {Dealt: $mage.damageDealt}\n  Frail:');
  await sandbox.open(measured);
  await sandbox.playhead.press('p');
  await sandbox.retype('80', '5000');
  await expect(cells(page, 'mage damage dealt').nth(1)).toHaveText('1000');
  await expect(
    page
      .getByRole('row', { name: /^Dealt/ })
      .getByRole('cell')
      .nth(1),
  ).toHaveText('1000');
});

test('the last edit is still the last edit after the seed and the level have changed', async ({ sandbox, page }) => {
  await page.clock.install();
  await sandbox.open(DUEL, '&t=3');
  await sandbox.retype('130', '9');
  await page.clock.fastForward(5_000);
  await sandbox.page.getByLabel('Seed', { exact: true }).fill('4');
  await page.clock.fastForward(5_000);
  await sandbox.page.getByLabel('Level', { exact: true }).fill('2');
  await expect(sandbox.value('dummy.HP')).toHaveText('991');
  await page.getByRole('tab', { name: 'Compare' }).click();
  await sandbox.button('What did my last edit change?').click();
  await expect(cells(page, 'mage damage dealt')).toHaveText(['130', '9', /▼ 121/]);
});

test('a panel says why the engine gave no answer, and asks again', async ({ sandbox, page }) => {
  await sandbox.open(DUEL, '&t=3');
  await expect(sandbox.value('dummy.HP')).toHaveText('920');
  // The wrapper parses every record that the engine hands back.
  const mend = await page.workers()[0]?.evaluateHandle(() => {
    const { parse } = JSON;
    JSON.parse = () => {
      throw new Error('No such luck.');
    };
    return () => void (JSON.parse = parse);
  });
  await sandbox.playhead.press('ArrowLeft');
  await expect(sandbox.panel('Arena').getByRole('alert')).toContainText('No such luck.');
  await expect(sandbox.panel('Watcher')).toContainText('No such luck.');
  await expect(sandbox.panel('Watcher')).not.toContainText('not here');
  await mend?.evaluate((restore) => restore());
  await sandbox.panel('Arena').getByRole('button', { name: 'Try again' }).click();
  await expect(sandbox.arena).toBeVisible();
});

test('the exported JSON is the command’s, with the choices that made the run', async ({ sandbox, page }) => {
  const endless = DUEL.replace('Duration: 2,', 'Duration: Infinite,').replace(
    '[Bolt]} #',
    '[Bolt], Effects: [Might]} #',
  );
  await sandbox.open(endless, '&t=0&level=2&set=dummy.MAX_HP=500');
  const path = await downloaded(page, () => sandbox.choose('Export', 'Trace as JSON'));
  const report = JSON.parse(readFileSync(path, 'utf8')) as { events: unknown[] };
  expect(report).toMatchObject({
    format: 1,
    lastTick: 300,
    passed: true,
    level: 2,
    overrides: [{ name: 'dummy.MAX_HP', value: 500 }],
    units: { dummy: { attributes: { HP: { current: 370 } } } },
  });
  expect(report.events).toContainEqual(expect.objectContaining({ kind: 'EffectAdded', amount: null }));
});
