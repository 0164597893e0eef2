import { expectNoSeriousFault } from './accessibility.js';
import { expect, test } from './sandbox.js';

/** Each smash does 272.727273, so the mage dies of the fifth, at 8 s of 60. */
const AMBUSH = `Use: [Combat]
Abilities:
  Smash: {Cooldown: 2, MainActions: [Damage: {Amount: 300, Type: PHYSICAL}]}
  Nuke: {MainActions: [Wait: 5]}
Effects:
  Ward 1.23456: {Duration: 20, Shield: 100}
  Luck: {Duration: 20, AddAttributes: {CRIT_CHANCE: 12.5%}}
Scenarios:
  Ambush:
    Duration: 60
    Units:
      mage: {Abilities: [Nuke], Attributes: {ARMOR: 10}}
      orc: {Abilities: [Smash], Rotation: [Smash]}
    Script:
      - Apply: Ward 1.23456
      - Apply: Luck
      - {At: 1, Cast: Nuke}
      - {At: 3, Unit: orc, Apply: Stun, Target: mage}
`;

test('why did she die?', async ({ sandbox, page }) => {
  await sandbox.open(AMBUSH, '&t=8.5');
  await sandbox.panel('Watcher').getByRole('button', { name: 'Why did mage die?' }).click();
  await sandbox.expectTick(480);
  const list = (name: string) => sandbox.why.getByRole('list', { name });
  await expect(sandbox.why.getByRole('definition')).toHaveText(['8.00 s', '1000', '100', '0', '1.00 s']);
  await expect(list('What took its health')).toHaveText(/Smash\s+from orc\s+\+100 absorbed\s*×5\s*1000\s*100%/);
  await expect(list('What disabled it')).toHaveText(/Stun\s+from orc\s*×1\s*1.00 s/);
  await expect(list('Because')).toContainText('orc casts Smash');

  await list('Casts wasted')
    .getByRole('button', { name: /Nuke\s+cancelled/ })
    .press('Enter');
  const cancelled = list('Casts wasted').getByRole('button', { name: /Nuke is cancelled by Stun/ });
  await expect(cancelled).toBeVisible();
  await expectNoSeriousFault(page);
  await cancelled.click();
  await sandbox.expectTick(180);
});

test('the timeline fits the fight, and keeps the zoom that a user chose', async ({ sandbox }) => {
  const expectInView = (seconds: number) => expect(sandbox.lanes).toHaveAttribute('data-seconds', String(seconds));
  await sandbox.open(AMBUSH);
  await expectInView(9);
  await sandbox.retype('300', '200');
  await expectInView(13);

  await sandbox.button('Fit the whole run').click();
  await sandbox.retype('200', '400');
  await expect(sandbox.panel('Log')).toContainText('263.64');
  await expectInView(60);
  await sandbox.button('Fit the action').click();
  await expectInView(7);
});

test('a link to a time past the fight shows that time, and playing stops with the fight', async ({ sandbox, page }) => {
  await sandbox.open(AMBUSH, '&t=40');
  await sandbox.expectTick(2400);
  await expect(sandbox.lanes).toHaveAttribute('data-seconds', '60');

  await sandbox
    .panel('Log')
    .getByRole('button', { name: /mage dies/ })
    .click();
  await sandbox.expectTick(480);
  await sandbox.button('Loop').click();
  await sandbox.button('Play').click();
  await sandbox.expectTick(540);
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});

test('numbers are rounded for reading, with the exact ones on hover, and names are not', async ({ sandbox, page }) => {
  await sandbox.open(AMBUSH);
  const log = sandbox.panel('Log');
  await log.getByRole('button', { name: /mage takes 172\.73 PHYSICAL damage/ }).hover();
  await expect(page.getByRole('tooltip')).toContainText('mage takes 172.727273 PHYSICAL');
  await expect(log).toContainText('Ward 1.23456 on mage absorbs 100');

  const watcher = sandbox.panel('Watcher');
  await watcher.getByRole('button', { name: /^HP 827\.27 \// }).hover();
  await expect(page.getByRole('tooltip')).toContainText('Exactly 827.272727');
  await expect(sandbox.value('mage.HP')).toHaveText('827.272727');
  await watcher.getByRole('button', { name: 'CRIT_CHANCE 0% → 12.5%' }).click();
  await expect(sandbox.why).toContainText('mage.CRIT_CHANCE is 12.5%');
  await expect(sandbox.value('mage.CRIT_CHANCE')).toHaveText('0.125');
});
