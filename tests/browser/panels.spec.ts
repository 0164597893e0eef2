import { readFile } from 'node:fs/promises';
import { DUEL, RULEBOOK } from './projects.js';
import { boxOf, expect, test, type Sandbox } from './sandbox.js';

test('the watcher shows stacks, tags, charges, grants, cooldowns and clips', async ({ sandbox }) => {
  await sandbox.open(RULEBOOK, '&t=2');
  const watcher = sandbox.panel('Watcher');
  await expect(watcher).toContainText(/Poison\s*×2\s*from hero\s*3\.5 s left/);
  await expect(watcher).toContainText(/State › Debuff › Poisoned\s*×1\s*Poison, from hero/);
  await expect(watcher).toContainText(/Blink\s*Lv 1\s*1\/2 charges\s*2\.0 s/);
  await expect(watcher).toContainText(/Spark\s*Lv 1 · granted by Scroll/);
  await expect(watcher).toContainText(/Swing\s*Lv 1 · in Trail\s*4\.0 s\s*active/);
});

test('hovering over the timeline tells what is there', async ({ sandbox, page }) => {
  await page.setViewportSize({ width: 1440, height: 1300 });
  await sandbox.open(RULEBOOK);
  await expect(await sandbox.hoverLane('Poison', 1)).toContainText('Poison · Beat');
  await expect(await sandbox.hoverLane('Poison', 1.5)).toContainText('Poison · Refreshed');
  await expect(await sandbox.hoverLane('Poison', 3.5)).toContainText('2 stacks');
  await expect(await sandbox.hoverLane('Spark', 5)).toContainText('Granted by an effect');
  await expect(await sandbox.hoverLane('Swing', 2)).toContainText('1.00 s to 4.00 s');
});

test('the selection is linked both ways with the editor', async ({ sandbox }) => {
  await sandbox.open(RULEBOOK);
  const label = (name: string) => sandbox.panel('Timeline').getByRole('button', { name, exact: true });
  await sandbox.editor.getByText('Charges').click();
  await expect(label('Blink')).toHaveClass(/\blit\b/);
  await label('Swing').click();
  await expect(label('Blink')).not.toHaveClass(/\blit\b/);
  await expect(sandbox.litLines.first()).toContainText('Swing:');
});

test('a failed check shows its values, and leads to its moment and line', async ({ sandbox, page }) => {
  await sandbox.open(RULEBOOK);
  const failure = page.getByRole('tabpanel', { name: 'Checks' }).getByRole('button', { name: /^Failed/ });
  await expect(failure).toContainText('975');
  await failure.click();
  await sandbox.expectTick(360);
  await expect(sandbox.litLines).toContainText('$hero.HP == 1}');
});

test('the playhead steps, scrubs and plays, and the view zooms and pans', async ({ sandbox, page }) => {
  await sandbox.open(DUEL, '&t=1');
  await page.keyboard.press('ArrowLeft');
  await sandbox.expectTick(59);
  // The steps are those that the log lists.
  await expect(sandbox.panel('Log')).toContainText('casts');
  await page.keyboard.press('Shift+ArrowRight');
  await sandbox.expectTick(90);

  const ruler = await boxOf(sandbox.playhead);
  const middle = { x: ruler.x + ruler.width / 2, y: ruler.y + 5 };
  await sandbox.drag({ ...middle, x: ruler.x + 30 }, ruler.width / 2 - 30);
  await sandbox.expectTick(150);
  await page.keyboard.press('+');
  await sandbox.drag({ ...middle, y: ruler.y + 60 }, -(ruler.width - 20) / 5);
  await page.mouse.click(middle.x, middle.y);
  await expect(sandbox.playhead).toHaveAttribute('aria-valuenow', /^18[78]$/);

  await sandbox.button('Loop').click();
  await page.getByLabel('Speed').selectOption('8');
  await sandbox.playhead.press('Space');
  await sandbox.expectTick(300);
  await expect(sandbox.button('Play')).toBeVisible();
});

test('the log filters by unit, kind and text, and draws only what is in view', async ({ sandbox, page }) => {
  await sandbox.open(`Scenarios: {S: {Units: {a: {}, b: {}, c: {}}, Duration: 100, Script: [
    {Every: 1f, Actions: [{Damage: 0.1}]}, {At: 50, Unit: c, Actions: [{Heal: {Target: $SELF, Amount: 77}}]}]}}`);
  const lines = sandbox.panel('Log').getByRole('listitem');
  await page.keyboard.press('End');
  await expect(lines.last()).toContainText('100.00');
  expect(await lines.count()).toBeLessThan(40);
  await page.getByLabel('Unit', { exact: true }).selectOption('c');
  await expect(lines).toHaveText([/50\.00/]);
  await page.getByLabel('Kind of event').selectOption('Casts');
  await sandbox.button('Show everything').click();
  await page.getByLabel('Filter by text').fill('HEAL');
  await expect(lines.first()).toContainText('50.00');
});

async function download(sandbox: Sandbox, item: string): Promise<Buffer> {
  const [file] = await Promise.all([sandbox.page.waitForEvent('download'), sandbox.choose('Export', item)]);
  return readFile(await file.path());
}

test('a run is exported as PNG, CSV and JSON', async ({ sandbox }) => {
  await sandbox.open(DUEL.replaceAll('dummy', '"=dummy"'));
  const png = await download(sandbox, 'Timeline as PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 2800]);
  expect(String(await download(sandbox, 'Attributes as CSV'))).toContain("\r\n'=dummy,HP,90,1.5,920,920\r\n");
  const trace = JSON.parse(String(await download(sandbox, 'Trace as JSON'))) as { events: unknown[] };
  expect(trace.events).toContainEqual(expect.objectContaining({ kind: 'Damage', tick: 90, unit: '=dummy', line: 12 }));
});
