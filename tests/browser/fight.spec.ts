import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { expectNoSeriousFault } from './accessibility.js';
import { Fight, Fingers, middleOf } from './fight.js';
import { expect, Sandbox } from './sandbox.js';
import { downloaded, share, test } from './sharing.js';

const COMMAND = process.env.GASLAB_COMMAND ?? 'build/native/gaslab';

/** However slow the machine, the hero cannot lose. The brute's jabs are the tests' clock. */
const BRAWL = `Abilities:
  Bolt:
    Description: A bolt from the blue.
    Cooldown: 0.3
    MainActions: [Damage: 80]
  Bow:
    Targeting: Point
    MainActions:
      - WaitEvent: {Event: Event.Input.Released}
      - CreateProjectile: Arrow
    Projectiles:
      Arrow:
        ProjectileType: DIRECTIONAL
        MoveSpeed: 60
        Radius: 2
        Distance: 12
        OnProjectileHit: [Damage: 500]
  Nap: {Targeting: Self, Cooldown: 900, MainActions: [Heal: 1]}
  Jab: {Cooldown: 0.2, MainActions: [Damage: 1]}
Scenarios:
  Brawl:
    Duration: 2
    Units:
      hero: {Abilities: [Bolt, Bow, Nap], Attributes: {MAX_HP: 9000}}
      brute: {Position: [6, 0], Attributes: {MAX_HP: 200}, Abilities: [Jab], Rotation: [Jab]}
  Range:
    Duration: 2
    Units:
      hero: {Abilities: [Bolt, Bow, Nap], Attributes: {MAX_HP: 9000}}
      east: {Position: [6, 0], Abilities: [Jab], Rotation: [Jab]}
      west: {Position: [-7, 0]}
`;

async function begin(sandbox: Sandbox, view = ''): Promise<Fight> {
  await sandbox.page.goto(`./#src=${encodeURIComponent(BRAWL)}${view}&play=hero`);
  const fight = new Fight(sandbox.page);
  await expect(fight.controls).toBeVisible();
  return fight;
}

/** Goes to the end of a stopped fight in the timeline, and gives the hash that it was played to. */
async function review(sandbox: Sandbox, fight: Fight): Promise<string | null> {
  await expect(fight.played).toContainText('Just as you played it');
  await sandbox.playhead.press('End');
  return fight.played.getAttribute('data-hash');
}

/** Keeps the fight, and runs the downloaded project with the command. */
async function keepAndRun(sandbox: Sandbox, fight: Fight): Promise<{ hash: string; text: string }> {
  await fight.button('Keep it').click();
  await expect(fight.played).toBeHidden();
  await expect(sandbox.page).toHaveURL(/#draft=.*&scenario=/);
  const scenario = await sandbox.scenario.inputValue();
  await sandbox.button('Share').click();
  const zip = await downloaded(sandbox.page, () => sandbox.button(/^Download as a zip/).click());
  await sandbox.page.keyboard.press('Escape');
  const folder = test.info().outputPath('kept');
  mkdirSync(folder);
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip))))
    writeFileSync(join(folder, basename(name)), bytes);
  const report = execFileSync(COMMAND, ['run', folder, '--scenario', scenario, '--json'], { encoding: 'utf8' });
  const { hash } = JSON.parse(report) as { hash: string };
  return { hash, text: readFileSync(join(folder, 'Played.yaml'), 'utf8') };
}

test('a fight is won by keyboard and kept, and the command gives its hash', async ({ sandbox, page }) => {
  await sandbox.open(BRAWL, '&t=0&select=hero');
  await sandbox.button('Play as hero').click();
  const fight = new Fight(page);
  await expect(fight.controls).toContainText('Move or cast to begin');
  await expectNoSeriousFault(page);
  // While the controls were read, it has stayed at its first tick, which has one jab.
  await expect(fight.health).toHaveAttribute('aria-valuetext', '8999 / 9000');

  await page.keyboard.down('w');
  await fight.takeBlows(2);
  await page.keyboard.up('w');
  await page.keyboard.press('r');
  await expect(fight.slot('Nap')).toHaveAccessibleName(/on cooldown/);
  await page.keyboard.down('1');
  await expect(fight.outcome).toContainText('Victory');
  await page.keyboard.up('1');
  await expectNoSeriousFault(page);
  await page.keyboard.press('Escape');

  const hash = await review(sandbox, fight);
  await expect(sandbox.value('brute.HP')).toHaveText('0');
  await expect(page).toHaveURL(/#src=/);
  await expect(sandbox.button('Undo')).toBeDisabled();
  await expectNoSeriousFault(page);

  const kept = await keepAndRun(sandbox, fight);
  expect(kept.hash).toBe(hash);
  expect(kept.text).toContain('Walk:');
  expect(kept.text).toContain('Stop: true');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(sandbox.scenario).toHaveValue('Brawl');
  await expect(page.getByRole('tab', { name: /Played/ })).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test('a fight is won by touch and kept, and the command gives its hash', async ({ sandbox, page }) => {
    await sandbox.open(BRAWL);
    await sandbox.button('Play this fight').tap();
    const fight = new Fight(page);
    await expect(fight.controls).toContainText('Drag');
    await expectNoSeriousFault(page);
    const fingers = new Fingers(await page.context().newCDPSession(page));
    const [stick, bolt] = [await middleOf(page.locator('[data-stick]')), await middleOf(fight.slot('Bolt'))];

    // One thumb walks, while the other holds the first button down.
    await fingers.put(0, stick);
    await fingers.put(0, stick, 0, -40);
    await fight.takeBlows(2);
    await fingers.put(1, bolt);
    await expect(fight.outcome).toContainText('Victory');
    await fingers.lift(1);
    await fingers.lift(0);
    await fight.button('See the fight').tap();

    const hash = await review(sandbox, fight);
    const kept = await keepAndRun(sandbox, fight);
    expect(kept.hash).toBe(hash);
    expect(kept.text).toContain('Walk:');
  });

  test('a tap aims itself, and a drag aims where it points', async ({ sandbox, page }) => {
    const fight = await begin(sandbox, '&scenario=Range');
    await fight.slot('Bolt').tap();
    await fight.takeBlows(1);
    const fingers = new Fingers(await page.context().newCDPSession(page));
    const bow = await middleOf(fight.slot('Bow'));
    await fingers.put(0, bow);
    await expect(fight.slot('Bow')).toHaveAccessibleName(/charging/);
    await fingers.put(0, bow, -70);
    await fingers.lift(0);
    await expect(fight.slot('Bow')).toHaveAccessibleName(/ready/);
    await fight.takeBlows(2);
    await fight.button('Stop').tap();
    await review(sandbox, fight);
    await sandbox.button('Watcher').tap();
    await expect(sandbox.value('east.HP')).toHaveText('920');
    await expect(sandbox.value('west.HP')).toHaveText('500');
  });
});

test('a charged shot goes where the pointer is when it is released', async ({ sandbox, page }) => {
  const fight = await begin(sandbox, '&scenario=Range');
  const { x, y } = await middleOf(fight.screen);
  await page.mouse.move(x + 650, y - 30);
  await page.keyboard.down('e');
  await expect(fight.slot('Bow')).toHaveAccessibleName(/charging/);
  await page.mouse.move(x - 650, y - 30);
  await fight.takeBlows(2);
  await expect(fight.slot('Bow')).toHaveAccessibleName(/charging/);
  await page.keyboard.up('e');
  await expect(fight.slot('Bow')).toHaveAccessibleName(/ready/);
  await fight.takeBlows(2);
  await fight.slot('Bolt').hover();
  await expect(page.getByRole('article', { name: 'Bolt' })).toContainText('A bolt from the blue.');
  await page.keyboard.press('Escape');

  await review(sandbox, fight);
  await expect(sandbox.value('west.HP')).toHaveText('500');
  await expect(sandbox.value('east.HP')).toHaveText('1000');
});

test('a browser that is behind with its timers shows no more of a fight that has stopped', async ({
  sandbox,
  page,
}) => {
  const fight = await begin(sandbox);
  await page.evaluate(() => {
    const onTime = setTimeout;
    Object.assign(window, { setTimeout: (run: () => void, delay?: number) => onTime(run, delay ?? 1500) });
  });
  // That leaves the camera to be worked out again.
  await page.setViewportSize({ width: 1200, height: 800 });
  await expect(fight.screen.locator('canvas')).toHaveJSProperty('width', 1200);
  await page.keyboard.press('Escape');
  await expect(fight.screen).toBeHidden();
  // This timer comes after all of the fight's. Any of those that ran would have complained in the console.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
});

test('a restart sets the fight aside', async ({ sandbox, page }) => {
  const fight = await begin(sandbox, '&scenario=Range');
  await page.keyboard.press('q');
  await fight.takeBlows(1);
  await fight.button('Training').click();
  await expect(fight.controls).toContainText('begin');
  await page.keyboard.press('Escape');
  await fight.button('See the fight').click();
  await expect(fight.played).toContainText('Just as you played it');
});

test('the mouse walks and casts, and a hidden tab lets go and pauses', async ({ sandbox, page }) => {
  const fight = await begin(sandbox, '&scenario=Range');
  const { x, y } = await middleOf(fight.screen);
  await page.mouse.click(x, y - 200, { button: 'right' });
  await fight.slot('Bow').click();
  await page.mouse.move(x, y - 300);
  await page.mouse.down();
  await expect(fight.slot('Bow')).toHaveAccessibleName(/charging/);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  await expect(fight.controls).toContainText('Paused');
  await page.keyboard.press('p');
  await expect(fight.slot('Bow')).toHaveAccessibleName(/ready/);
  await page.mouse.up();
  await page.keyboard.press('Escape');
  await fight.button('Keep it').click();
  await expect(sandbox.editor).toContainText(/Walk: .*Cast: Bow.*Release: Bow/);
});

test('an edit takes effect in mid-fight, and a stopped fight follows the text', async ({ sandbox, page }) => {
  const fight = await begin(sandbox, '&scenario=Range');
  await page.keyboard.press('r');
  await fight.button('Edit').click();
  const news = page.getByRole('status', { name: 'Last edit' });
  await sandbox.retype('80', 'q +');
  await expect(news).toContainText('The text has errors');
  await fight.takeBlows(1);
  for (let letter = 0; letter < 3; letter++) await page.keyboard.press('Backspace');
  await page.keyboard.type('123');
  await expect(news).toHaveText('Edit applied');

  // It was not begun again, and none of those keys was a control.
  await expect(fight.slot('Nap')).toHaveAccessibleName(/on cooldown/);
  await expect(fight.controls).toBeHidden();
  await fight.screen.focus();
  await page.mouse.move(100, 500);
  await page.keyboard.press('q');
  await fight.takeBlows(2);
  await page.keyboard.press('Escape');
  await review(sandbox, fight);
  await expect(sandbox.value('east.HP')).toHaveText('877');

  await sandbox.retype('123', '300');
  await expect(sandbox.value('east.HP')).toHaveText('700');
  await expect(fight.played).toContainText('with the changes since');
  await sandbox.scenario.selectOption('Brawl');
  await expect(fight.played).toContainText('Put aside');
  await fight.button('Dismiss the fight').click();
  await fight.button('Bring it back').click();
  await expect(fight.played).toContainText('with the changes since');

  await expect(page).toHaveURL(/#draft=/);
  await page.reload();
  await fight.button('See the fight').click();
  await expect(sandbox.scenario).toHaveValue(/^Played/);
  await fight.button('Keep it').dblclick();
  await expect(page.getByRole('tab', { name: /Played/ })).toHaveCount(1);
});

test('a fight that is still running outlasts a reload', async ({ sandbox, page }) => {
  await sandbox.open(BRAWL);
  const fight = new Fight(page);
  await fight.button('Play this fight').click();
  await expect(fight.controls).toBeVisible();
  await page.keyboard.press('q');
  await page.waitForFunction(() => sessionStorage.getItem('gaslab.played')?.includes('Cast: Bolt'));
  await page.reload();
  await fight.button('See the fight').click();
  await review(sandbox, fight);
  await expect(sandbox.value('brute.HP')).toHaveText('120');
});

test('the controls show the letters of the keyboard in use', async ({ sandbox, page }) => {
  await page.addInitScript(() => {
    const azerty = new Map(Object.entries({ KeyQ: 'a', KeyW: 'z', KeyA: 'q', KeyE: 'e', Digit1: '&' }));
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: () => Promise.resolve(azerty) } });
  });
  const fight = await begin(sandbox);
  await expect(fight.controls.locator('kbd')).toHaveText(['Z', 'Q', 'S', 'D', 'A', 'E', 'R', 'Click', 'Esc']);
  await expect(fight.slot('Bolt')).toHaveAttribute('aria-keyshortcuts', 'A 1');
});

test('a gamepad walks, aims and casts, and training meters the damage', async ({ sandbox, page }) => {
  await page.addInitScript(() => {
    const pad = { mapping: 'standard', timestamp: 0, axes: [0, 0, 0, 0], buttons: Array(16).fill({ pressed: false }) };
    Object.assign(navigator, { getGamepads: () => [null, pad] });
  });
  const hold = (axes: number[], button?: number) =>
    page.evaluate(
      ({ axes, button }) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
        Object.assign(navigator.getGamepads()[1] ?? {}, { axes, buttons });
      },
      { axes, button },
    );
  const fight = await begin(sandbox, '&scenario=Range');
  await fight.button('Training').click();
  const meter = page.getByRole('region', { name: 'Damage meter' });
  await expect(meter).toBeVisible();

  const RIGHT_SHOULDER = 5;
  await hold([0, 0, 1, 0], RIGHT_SHOULDER);
  await expect(fight.slot('Bow')).toHaveAccessibleName(/charging/);
  await hold([0, 0, -1, 0]);
  await expect(meter.getByRole('listitem')).toHaveText([/Bow\s*500 · 1 hit$/]);
  await hold([0.1, -0.9, 0, 0], RIGHT_SHOULDER);
  await expect(fight.slot('Bow')).toHaveAccessibleName(/charging/);
  await fight.button('Stop').click();
  await review(sandbox, fight);
  await expect(sandbox.value('east.HP')).toHaveText('1000');
  expect((await keepAndRun(sandbox, fight)).text).toContain('Walk:');
});

test('the picture follows the player, and fits the window', async ({ sandbox, page }) => {
  const fight = await begin(sandbox);
  const before = await fight.findReds();
  await page.keyboard.down('w');
  await expect.poll(async () => (await fight.findReds()).y).toBeGreaterThan(before.y + 50);
  await page.keyboard.up('w');
  await page.setViewportSize({ width: 900, height: 600 });
  await expect(fight.screen.locator('canvas')).toHaveJSProperty('width', 900);
});

test.describe('with a painter that does not load', () => {
  test.use({ serviceWorkers: 'block' });

  test('play says that it has no picture', async ({ page }) => {
    await page.context().route('**/painter-worker-*.js', (route) => route.abort());
    await page.goto(`./#src=${encodeURIComponent(BRAWL)}&play=hero`);
    await expect(page.getByRole('alert')).toContainText('picture could not be drawn');
  });
});

test('a link, an embed and a saved page open into play', async ({ sandbox, page, stranger, host }) => {
  await sandbox.open(BRAWL);
  await share(sandbox);
  await page.getByRole('combobox', { name: 'How it opens' }).selectOption('To play as hero');
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  const code = await page.getByRole('textbox', { name: /^Embed/ }).inputValue();
  const path = await downloaded(page, () => sandbox.button(/^Download as a page/).click());
  const fight = new Fight(stranger.page);

  await stranger.page.goto(link.replace(/&play=hero$/, '&play=nobody'));
  await expect(stranger.page.getByRole('alert')).toContainText(/no unit “nobody”.*hero.*brute/);
  await fight.button('Play as brute').click();
  await expect(fight.slot('Jab')).toBeVisible();

  await stranger.page.goto(pathToFileURL(path).href);
  await expect(fight.controls).toBeVisible();
  await fight.findReds();
  await stranger.page.keyboard.down('q');
  await expect(fight.outcome).toContainText('Victory');
  await stranger.page.keyboard.up('q');

  host.replaced.set('blog.html', `<!doctype html><link rel="icon" href="data:,"><h1>A blog</h1>${code}`);
  await stranger.page.goto(`${host.address}blog.html`);
  const embedded = new Fight(stranger.page.frameLocator('iframe'));
  await expect(embedded.controls).toBeVisible();
  await embedded.findReds();
  await embedded.screen.click({ position: { x: 40, y: 200 } });
  await stranger.page.keyboard.down('q');
  await expect(embedded.outcome).toContainText('Victory');
  const opening = stranger.page.context().waitForEvent('page');
  await embedded.button('Keep it').click();
  const whole = new Sandbox(await opening);
  await whole.playhead.press('End');
  await expect(whole.value('brute.HP')).toHaveText('0');
  await expect(whole.page.getByRole('tab', { name: /Played/ })).toBeVisible();
});
