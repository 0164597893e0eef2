import { readdirSync } from 'node:fs';
import { expect, findColor, test } from './sandbox.js';

test('in the opening sample, a weaker meteor loses the fight', async ({ sandbox, page }) => {
  await sandbox.visit('#sample=team-fight&t=23');
  await expect(sandbox.value('witch.HP')).toHaveText('0');
  await expect(sandbox.value('cleric.HP')).not.toHaveText('0');
  await sandbox.retype('300', '100');
  for (const hero of ['knight', 'mage', 'cleric']) await expect(sandbox.value(`${hero}.HP`)).toHaveText('0');
  await expect(sandbox.value('witch.HP')).not.toHaveText('0');
  await expect(page.getByRole('tab', { name: /^Checks/ })).toContainText('2/3');
});

test('an empty Why? offers questions, and answers them', async ({ sandbox }) => {
  await sandbox.visit('#sample=team-fight&t=0');
  await sandbox.button('Why is knight’s ATK 56?').click();
  await expect(sandbox.why.getByRole('list', { name: 'Modifiers' })).toContainText(/80\s*Base\s*−30%\s*Hexed ×3/);
  await expect(sandbox.panel('Timeline').getByRole('button', { name: /^ATK/ })).toBeInViewport();
  await sandbox.playhead.press('Escape');
  await sandbox.button('Why did mage die?').click();
  await expect(sandbox.why.getByRole('list', { name: 'Because' })).toContainText('witch casts');
});

test('the gallery lists every sample by mechanic, and is searched', async ({ sandbox, page }) => {
  const groups = ['showcase', 'starters', 'heroes', 'spellbook'];
  const samples = groups.flatMap((group) => readdirSync(new URL(`../../samples/${group}`, import.meta.url)));
  await sandbox.visit('#sample=melee&t=0');
  await sandbox.button('Samples').click();
  const cards = page.getByRole('dialog').getByRole('link');
  // The heroes' folder is one more.
  await expect(cards).toHaveCount(samples.length + 1);
  await expect(sandbox.panel('Defence').getByRole('link', { name: /^Glass Ward/ })).toBeAttached();
  await page.keyboard.type('chain lightning');
  await expect(cards).toHaveText([/Arc Relay/]);
  await page.keyboard.press('Enter');
  await expect(sandbox.editor).toContainText('# Title: Arc Relay');
});

/** What each ability makes is the only magenta thing, and is there from 1 s to 2 s. */
const DRAWN = {
  'a box area': `{MainActions: [{CreateArea: {AreaName: Zone, At: $SELF}}],
    Areas: {Zone: {Color: magenta, Box: {Size: [4, 2]}, Duration: 1}}}`,
  'a cone area': `{MainActions: [{CreateArea: {AreaName: Zone, At: $SELF}}],
    Areas: {Zone: {Color: magenta, Cone: {Radius: 3, Angle: 60}, Duration: 1}}}`,
  'a directional projectile': `{MainActions: [{CreateProjectile: Dart}],
    Projectiles: {Dart: {Color: magenta, MoveSpeed: 4, Distance: 4, ProjectileType: DIRECTIONAL}}}`,
};

for (const [thing, ability] of Object.entries(DRAWN)) {
  test(`the arena draws ${thing} for as long as it lasts`, async ({ sandbox, page }) => {
    const units = '{a: {Abilities: [Make]}, b: {Position: [6, 0]}}';
    await sandbox.open(
      `Abilities:\n  Make: ${ability}\nScenarios: {S: {Units: ${units}, Script: [{At: 1, Cast: Make}]}}`,
      '&t=1.5',
    );
    await expect.poll(() => findColor(sandbox.arena, 'magenta')).not.toBeNull();
    await page.keyboard.press('End');
    await expect.poll(() => findColor(sandbox.arena, 'magenta')).toBeNull();
  });
}
