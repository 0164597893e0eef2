import { expectNoSeriousFault } from './accessibility.js';
import { actOn, addFile, createDefinition, giveName, openSidebar, shownText } from './assets.js';
import { expect, test } from './sandbox.js';

const PROJECT = `Tags:
  Harm:
    Fire: # hot
  Mood:
Effects:
  Burn: {Duration: 3, GrantedTags: [Harm.Fire]}
Abilities:
  Bolt:
    TargetBlockedTags: [Harm.Fire]
    MainActions: [{Damage: $ATK}, {ApplyEffect: Burn}]
Scenarios:
  Duel:
    Units: {mage: {Abilities: [Bolt]}, dummy: {}}
    Script: [{Cast: Bolt}]
`;

test.beforeEach(({ sandbox }) => sandbox.open(PROJECT, '&t=1'));

test('the asset browser searches, creates, duplicates and deletes', async ({ sandbox, page }) => {
  await createDefinition(page, 'preset', 'Wolf');
  await expect(sandbox.litLines).toContainText('Wolf');
  await actOn(page, 'Burn', 'Duplicate');
  await giveName(page, 'Burn');
  await expect(page.getByRole('dialog')).toContainText('Burn exists already');
  await giveName(page, 'Blaze');
  await expect(sandbox.editor).toContainText('Blaze: {Duration: 3, GrantedTags: [Harm.Fire]}');

  const assets = await openSidebar(page, 'Assets');
  await assets.getByRole('searchbox').fill('bla');
  await expect(assets.getByRole('listitem')).toHaveText(['Blaze']);
  await assets.getByRole('searchbox').fill('');

  await actOn(page, 'Blaze', 'Delete');
  await expect(sandbox.editor).not.toContainText('Blaze');
  await actOn(page, 'Burn', 'Delete');
  await expect(page.getByRole('dialog', { name: 'Delete Burn?' }).getByRole('listitem')).toHaveText(
    /ApplyEffect: Burn/,
  );
  await sandbox.button('Delete anyway').click();
  await expect(sandbox.editor).not.toContainText('Duration');
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(sandbox.editor).toContainText('Burn: {Duration: 3');
});

test('a rename across files is one undo step, from any of them', async ({ sandbox, page }) => {
  const files = await openSidebar(page, 'Files');
  await files.getByRole('button', { name: 'New file' }).click();
  await page.getByRole('textbox', { name: 'File name' }).fill('Zap.yaml');
  await page.keyboard.press('Enter');
  await sandbox.editor.fill('MainActions: [{ApplyEffect: Burn}]');
  await openSidebar(page, 'Assets');
  await actOn(page, 'Burn', 'Rename');
  await giveName(page, 'Scorch');
  await expect(sandbox.editor).toHaveText('MainActions: [{ApplyEffect: Scorch}]');

  await page.getByRole('tablist', { name: 'Files' }).getByRole('tab').first().click();
  await sandbox.editor.press('ControlOrMeta+z');
  await expect.poll(() => shownText(page)).toBe(PROJECT);
  await page.getByRole('tab', { name: 'Zap.yaml' }).click();
  await expect(sandbox.editor).toHaveText('MainActions: [{ApplyEffect: Burn}]');

  await actOn(page, 'Zap', 'Rename');
  await giveName(page, 'Jolt');
  await expect(page.getByRole('tab', { name: 'Jolt.yaml' })).toHaveAttribute('aria-selected', 'true');
  await sandbox.editor.press('ControlOrMeta+z');
  await expect(page.getByRole('tab', { name: 'Zap.yaml' })).toHaveAttribute('aria-selected', 'true');
});

test('the tag manager tells who grants and tests, and a drag rewrites every use', async ({ sandbox, page }) => {
  const tags = await openSidebar(page, 'Tags');
  await sandbox.button('Harm.Fire').click();
  await expect(tags.getByRole('list', { name: 'Granted by' })).toContainText('Burn');
  await expect(tags.getByRole('list', { name: 'Tested by' })).toContainText('Bolt');

  await sandbox.button('Harm.Fire').dragTo(sandbox.button('Mood'));
  const moved = PROJECT.replace(':\n    Fire: # hot\n  Mood:\n', ': {}\n  Mood:\n    Fire: # hot\n').replaceAll(
    'Harm.Fire',
    'Mood.Fire',
  );
  await expect.poll(() => shownText(page)).toBe(moved);

  await actOn(page, 'Harm', 'New tag under it');
  await giveName(page, 'Harm.Ice');
  await expect(sandbox.button('Harm.Ice')).toBeVisible();
  await actOn(page, 'Mood', 'Delete');
  await sandbox.button('Delete anyway').click();
  await expect(sandbox.editor).not.toContainText('Mood');
  await expect(sandbox.editor).toContainText('GrantedTags: []');
});

test('the attribute manager adds sets and attributes, and overrides a built-in one', async ({ sandbox, page }) => {
  const panel = await openSidebar(page, 'Stats');
  await sandbox.button('New attribute set').click();
  await giveName(page, 'Gun');
  await sandbox.button('New attribute in Gun').click();
  await giveName(page, 'a.b');
  await expect(page.getByRole('dialog')).toContainText('without dots');
  await giveName(page, 'Ammo');
  await sandbox.button('Gun.Ammo').click();
  await panel.getByRole('textbox', { name: 'Max' }).fill('6');
  await page.keyboard.press('Enter');
  await expect(sandbox.editor).toContainText('Ammo: {Base: 0, Max: 6}');
  await panel.getByRole('textbox', { name: 'Formula' }).fill('$ATK / 50');
  await page.keyboard.press('Enter');
  await expect(sandbox.editor).toContainText('Ammo: {Max: 6, Formula: $ATK / 50}');
  await expect(panel.getByLabel('Base', { exact: true })).toHaveValue('');

  await sandbox.button('Core.ATK').click();
  await expect(panel.getByRole('list', { name: 'Used by' })).toContainText('Bolt');
  await panel.getByLabel('Base', { exact: true }).fill('250');
  await page.keyboard.press('Enter');
  await expect(sandbox.value('dummy.HP')).toHaveText('750');
});

test('an attribute shows the bounds that it keeps from the prelude, and can drop one', async ({ sandbox, page }) => {
  await sandbox.open('AttributeSets:\n  Hero:\n    MANA: 40\nMainActions: [Damage: 1]\n');
  const max = (await openSidebar(page, 'Stats')).getByRole('textbox', { name: 'Max' });
  await sandbox.button('Hero.MANA').click();
  await expect(max).toHaveValue('$MAX_MANA');
  await max.fill('');
  await page.keyboard.press('Enter');
  await expect(sandbox.editor).toContainText(/MANA: \{Base: 40, Max: ?(null)?\}/);
  await expect(max).toHaveValue('');
});

test('no view of the sidebar has a serious fault of accessibility', async ({ sandbox, page }) => {
  for (const [view, row] of [['Files'], ['Assets', 'Burn'], ['Tags', 'Harm.Fire'], ['Stats', 'Core.HP']] as const) {
    await openSidebar(page, view);
    if (row) await page.getByRole('listitem').getByRole('button', { name: row, exact: true }).first().click();
    await expect(sandbox.editor).toBeVisible();
    await expectNoSeriousFault(page, 'nav', '.view');
  }
});

test('Stats refuses a name that no expression can read, and writes a curve as one', async ({ sandbox, page }) => {
  const panel = await openSidebar(page, 'Stats');
  await sandbox.button('New attribute in Core').click();
  await giveName(page, 'Crit Chance');
  await expect(page.getByRole('dialog')).toContainText('as in Crit_Chance');
  await page.keyboard.press('Escape');
  await sandbox.button('Core.ATK').click();
  await panel.getByLabel('Base', { exact: true }).fill('{Curve: {1: 30, 5: 70}}');
  await page.keyboard.press('Enter');
  await expect(sandbox.editor).toContainText('ATK: {Base: {Curve: {1: 30, 5: 70}}}');
  await expect(sandbox.value('dummy.HP')).toHaveText('970');
});

test('a built-in attribute that no rule reads is renamed, and one that a rule reads is not', async ({
  sandbox,
  page,
}) => {
  await openSidebar(page, 'Stats');
  await actOn(page, 'Core.ARMOR', 'Rename');
  await giveName(page, 'Defence');
  await expect(page.getByRole('dialog')).toContainText('so it must stay');
  await page.keyboard.press('Escape');
  await actOn(page, 'Core.ATK', 'Rename');
  await giveName(page, 'Power');
  await expect(sandbox.editor).toContainText('Damage: $Power');
  await expect(sandbox.value('mage.Power')).toHaveText('100');
  await expect(sandbox.value('dummy.HP')).toHaveText('900');
});

test('a name that would take over the uses of another is added only after those are listed', async ({
  sandbox,
  page,
}) => {
  await openSidebar(page, 'Stats');
  const question = page.getByRole('dialog', { name: 'ATK exists already' });
  await sandbox.button('New attribute in Core').click();
  await giveName(page, 'ATK');
  await expect(question).toContainText('ATK is built in');
  await expect(question.getByRole('listitem')).toHaveText(/Damage: \$ATK/);
  expect(await shownText(page)).toBe(PROJECT);
  await sandbox.button('Add anyway').click();
  await expect(sandbox.value('dummy.HP')).toHaveText('1000');
});

for (const [fault, text] of [
  ['is not YAML', 'MainActions: [{ApplyEffect: Burn}'],
  ['has a mistake', 'MainActons: [{ApplyEffect: Burn}]'],
] as const) {
  test(`uses are listed before a delete while another file ${fault}`, async ({ sandbox, page }) => {
    await addFile(page, 'Zap.yaml');
    await sandbox.editor.fill(text);
    await openSidebar(page, 'Assets');
    await actOn(page, 'Burn', 'Delete');
    const uses = page.getByRole('dialog', { name: 'Delete Burn?' }).getByRole('listitem');
    await expect(uses).toHaveText([/Damage: \$ATK.*ApplyEffect: Burn/, /Zap\.yaml.*ApplyEffect: Burn/]);
  });
}
