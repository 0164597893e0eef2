import { expectNoSeriousFault } from './accessibility.js';
import { Fight } from './fight.js';
import { expect } from './sandbox.js';
import { share, test } from './sharing.js';

const RACE = `Cues: {Spark: {}}
Effects:
  Daze: {Duration: 2, GrantedTags: State.Stunned}
Abilities:
  Bolt: {Cost: {MANA: 30}, Cooldown: 3, MainActions: [PlayCue: Spark, Damage: 100]}
Scenarios:
  Race:
    Duration: 4
    Network: {Client: hero, Latency: 0.05}
    Units: {hero: {Abilities: [Bolt]}, wolf: {}}
    Script: [{At: 1, Cast: Bolt}, {At: 1.1, Unit: wolf, Apply: Daze, Target: hero}]
`;

test('raise the latency until a cast is rejected, and read why', async ({ sandbox, page, stranger }) => {
  await sandbox.open(RACE, '&t=1.1');
  const lab = sandbox.panel('Network');
  const latency = lab.getByRole('slider', { name: 'Latency' });
  await expect(lab).toContainText('1 confirmed');
  await expect(await sandbox.hoverLane('Predictions', 1.05)).toContainText('Confirmed by the server');

  // The stun comes 100 ms after the cast, and a tick is 17.
  for (let milliseconds = 60; milliseconds <= 100; milliseconds += 10) {
    await latency.press('ArrowRight');
    await expect(latency).toHaveValue(String(milliseconds));
  }
  await expect(lab).toContainText(/round trip 200 ms[^]*0 rejected/);
  await latency.press('ArrowRight');
  await expect(lab).toContainText('1 rejected');

  await expect(lab.getByRole('list', { name: 'Client: hero' })).toContainText('MANA 70');
  await expect(lab.getByRole('list', { name: 'Server: hero' })).toContainText(/MANA 100[^]*Stunned/);
  await expect(lab.getByRole('list', { name: 'Messages in flight' })).toContainText(/Cast Bolt[^]*wolf: Daze/);

  await sandbox.clickLane('Predictions', 1.1);
  const list = (name: string) => sandbox.why.getByRole('list', { name });
  await expect(list('What the server knew, and the client did not')).toContainText(/1\.10.*Daze/);
  await expect(list('What the client took back')).toContainText(/cost: 30 MANA[^]*cooldown of Bolt[^]*cue Spark/);
  await expect(sandbox.why).toContainText('State.Stunned is granted by Daze, from wolf');
  await list('A prediction that was rejected').getByRole('button').last().click();
  await expect(lab.getByRole('list', { name: 'Client: hero' })).toContainText('MANA 100');
  await expectNoSeriousFault(page);

  await stranger.page.goto(await share(sandbox));
  await expect(stranger.panel('Network')).toContainText(/110 ms[^]*1 rejected/);
});

test('a fight is played as the client, and is seen from both sides afterwards', async ({ sandbox, page }) => {
  await page.goto(
    `./#src=${encodeURIComponent(RACE.replace(/ +Script.*/, '').replace('Cooldown: 3', 'Cooldown: 1'))}&play=hero`,
  );
  const fight = new Fight(page);
  await expect(fight.screen).toContainText('50 ms');
  await page.keyboard.press('1');
  await expect(fight.screen.getByRole('meter', { name: 'MANA' })).toHaveAttribute('aria-valuetext', '70 / 100');
  // By then the server has long heard it.
  await expect(fight.slot('Bolt')).not.toHaveAccessibleName(/on cooldown/);
  await fight.button('Stop').click();
  await expect(sandbox.panel('Network')).toContainText(/[1-9] confirmed/);
});
