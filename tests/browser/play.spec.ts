import { DUEL } from './projects.js';
import { findDummy, pick } from './play.js';
import { expect, test } from './sandbox.js';

test('a cast from the hotbar is written into the script, and undo takes it back', async ({ sandbox, page }) => {
  await sandbox.open(DUEL, '&t=3');
  await pick(sandbox, 'mage');
  await sandbox.button('Cast Bolt').click();
  const dummy = await findDummy(sandbox);
  await page.mouse.click(dummy.x, dummy.y);
  await expect(sandbox.litLines).toHaveText('      - {At: 3, Unit: mage, Cast: Bolt, Target: dummy}');
  await page.keyboard.press('End');
  await expect(sandbox.value('dummy.HP')).toHaveText('840');
  await sandbox.editor.press('ControlOrMeta+z');
  await expect(sandbox.value('dummy.HP')).toHaveText('920');
});

test('a number key casts on the very tick, and a click on the ground casts at a point', async ({ sandbox, page }) => {
  await sandbox.open(DUEL, '&t=3');
  await pick(sandbox, 'mage');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('1');
  await expect(sandbox.litLines).toContainText('{At: 181f, Unit: mage, Cast: Bolt}');
  await sandbox.button('Cast Bolt').click();
  await sandbox.arena.click({ position: { x: 300, y: 60 } });
  await expect(sandbox.litLines).toContainText(/Cast: Bolt, Point: \[[\d.]+, [\d.]+\]\}/);
});

test('effects and tags are applied by hand', async ({ sandbox, page }) => {
  await sandbox.open(DUEL, '&t=1');
  await pick(sandbox, 'mage');
  await sandbox.choose('Apply an effect', 'Might');
  await expect(sandbox.value('mage.ATK')).toHaveText('120');
  await sandbox.choose('Add a tag', 'Another tag…');
  await page.keyboard.type('State.Wet');
  await page.keyboard.press('Enter');
  await expect(sandbox.panel('Watcher')).toContainText(/State › Wet\s*×1\s*fixed/);
});

test('right-clicking a value adds an expectation that passes', async ({ sandbox, page }) => {
  await sandbox.open(DUEL, '&t=2');
  await sandbox.value('dummy.HP').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Expect this value' }).click();
  await expect(sandbox.litLines).toContainText('- {At: 2, That: $dummy.HP == 920}');
  await expect(page.getByRole('tab', { name: /^Checks/ })).toContainText('1/1');
});

test('dragging a unit edits its position', async ({ sandbox }) => {
  await sandbox.open(DUEL);
  await sandbox.drag(await findDummy(sandbox), 88, -44);
  await expect(sandbox.editor).toContainText('dummy: {Position: [7, 1]}');
  await expect(sandbox.editor).toContainText('mage: {Abilities: [Bolt]} # the caster');
});

test.describe('on a slow line', () => {
  test.use({ serviceWorkers: 'block' });

  test('the first casts are written in the order that they were made', async ({ sandbox, page }) => {
    const recorder = Promise.withResolvers<undefined>();
    await page.route('**/recorder-*.js', (route) => recorder.promise.then(() => route.continue()));
    await sandbox.open(DUEL, '&t=3');
    await pick(sandbox, 'mage');
    const frames = [181, 182, 184, 185, 187, 188, 190, 191];
    for (let frame = 181; frame <= 191; frame++) {
      await page.keyboard.press('ArrowRight');
      if (frames.includes(frame)) await page.keyboard.press('1');
    }
    recorder.resolve(undefined);
    await expect(sandbox.editor).toContainText(
      frames.map((frame) => `- {At: ${frame}f, Unit: mage, Cast: Bolt}`).join(' '),
    );
  });
});

test('playing on a training ground makes it a scenario, and leaves the skill file alone', async ({ sandbox, page }) => {
  await sandbox.open('MainActions:\n  - Damage: 7\n', '&t=2');
  await pick(sandbox, 'caster');
  await page.keyboard.press('1');
  await expect(sandbox.value('dummy1.HP')).toHaveText('99986');
  await page.getByRole('tab', { name: 'Skill.yaml' }).click();
  await expect(sandbox.editor).toHaveText('MainActions:  - Damage: 7');
});

test('a slip while clicking a unit edits nothing, and a drag moves its start only as far', async ({
  sandbox,
  page,
}) => {
  const pushed = DUEL.replace('- Wait: 0.5', '- Move: {Target: $TARGET, Away: $SELF, Distance: 4}').replace(
    '[5, 0]',
    '[3, 0]',
  );
  await sandbox.open(pushed, '&t=4');
  const spot = await findDummy(sandbox);
  await sandbox.drag(spot, 5);
  await expect(page.getByRole('group', { name: 'Hotbar of dummy' })).toBeVisible();
  await expect(sandbox.button('Undo')).toBeDisabled();
  await sandbox.drag(spot, 0, -44);
  await expect(sandbox.editor).toContainText(/dummy: \{Position: \[3, (1|1\.5)\]\}/);
});

test('a value that only the toolbar’s choices give is not written as a check', async ({ sandbox, page }) => {
  const expectValue = async (name: string) => {
    await sandbox.value(name).click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Expect this value' }).click();
  };
  await sandbox.open(DUEL, '&t=3&level=2');
  await expect(sandbox.value('dummy.HP')).toHaveText('870');
  await expectValue('mage.HP');
  await expect(sandbox.editor).toContainText('$mage.HP == 1000');
  await expect(page.getByRole('tab', { name: /^Checks/ })).toContainText('1/1');
  await expectValue('dummy.HP');
  await expect(page.getByText('As written it is 920')).toBeVisible();
  await expect(sandbox.editor).not.toContainText('$dummy.HP');
  await sandbox.button('Run as written').click();
  await expect(sandbox.value('dummy.HP')).toHaveText('920');
});

test('a check that passes only with the toolbar’s choices is said to', async ({ sandbox }) => {
  await sandbox.open(DUEL.replace('  Frail:', '    Expect: [{That: $dummy.HP == 870}]\n  Frail:'), '&t=3&level=2');
  await sandbox.button(/this scenario fails/).click();
  await expect(sandbox.value('dummy.HP')).toHaveText('920');
});
