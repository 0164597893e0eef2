import { AxeBuilder } from '@axe-core/playwright';
import { expectNoSeriousFault } from './accessibility.js';
import { createInForm, expectText, Fields, showForm } from './forms.js';
import { boxOf, expect, pictureOf, test } from './sandbox.js';

const BUILT = `Effects:
  Poison:
    Duration: 3
    Period: 1
    Stacking: {LimitCount: 3}
    OnPeriod:
      - Damage: 10 * $STACKS

Abilities:
  Sting:
    Timeline:
      Length: 60f
      Tracks:
        - ReleaseEffect:
            - {At: 6f, Effects: [Poison], Catcher: {Circle: {Radius: 6}}}
            - {At: 30f, Effects: [Poison]}

Scenarios:
  Trial:
    Units:
      hero:
        Abilities: [Sting]
      dummy: {}
    Script:
      - {Cast: Sting}
`;

test('a stacking poison and a timeline that applies it are built without typing YAML', async ({ sandbox, page }) => {
  test.slow();
  await sandbox.visit('#src=Abilities: {A: {}}&t=0');
  await sandbox.button('New project').click();
  const form = await showForm(sandbox);
  await expect(page.getByText('Nothing is defined here yet')).toBeVisible();

  await createInForm(sandbox, 'effect', 'Poison');
  await expect(form.button('Add Period')).toHaveCount(0);
  await form.add('Duration', '3');
  await form.add('Period', '1');
  await form.add('Stacking');
  await form.add('Limit count', '3');
  await form.add('On period');
  await form.pick('Add an action to On period', 'dam', 'Damage');
  await form.choose('10 * $sta', '$STACKS');

  await createInForm(sandbox, 'ability', 'Sting');
  await form.add('Timeline');
  await form.pick('Add a track', 'release', 'Release effect');
  const ruler = await boxOf(page.getByRole('slider', { name: 'Frame' }));
  const lane = await boxOf(form.group('Release effect').root);
  const placeAt = (frame: number) => page.mouse.dblclick(ruler.x + (ruler.width * frame) / 60, lane.y + 15);
  await placeAt(6);
  await form.pick('Add to Effects', 'poi', 'Poison');
  await form.add('Catcher');
  await form.add('Circle');
  await form.enter('6');
  await placeAt(30);
  await form.pick('Add to Effects', 'poi', 'Poison');

  await createInForm(sandbox, 'scenario', 'Trial');
  await form.group('hero').title.click();
  await form.add('Abilities');
  await form.pick('Add to Abilities', 'st', 'Sting');
  await form.add('Script');
  await form.button('Add to Script').click();
  await form.add('Cast');
  await form.choose('st', 'Sting');

  // Two stacks from 0.5 s, which renews the duration to 3.5 s: beats at 1.1, 2.1 and 3.1 s deal 20 each.
  await expect(sandbox.value('hero.HP')).toBeVisible();
  await sandbox.playhead.press('End');
  await expect(sandbox.value('dummy.HP')).toHaveText('940');
  await expectText(sandbox, BUILT);
});

const SEQUENCE = `MainActions:
  # wind up
  - Wait: 1 # slowly
  - Damage: 50
  - If:
      Condition: true
      Then:
        - Heal: 5
`;

test('blocks move by keys and by drag with their comments, and undo is shared with typing', async ({
  sandbox,
  page,
}) => {
  await sandbox.open(SEQUENCE);
  await sandbox.retype('50', '70');
  const typed = SEQUENCE.replace('50', '70');
  const form = await showForm(sandbox);

  await form.group('Wait').title.press('Alt+ArrowDown');
  await expect(form.group('Wait').title).toBeFocused();
  await expectText(sandbox, typed.replace(/( {2}# wind.*\n.*\n)(.*\n)/, '$2$1'));
  await page.keyboard.press('ControlOrMeta+z');
  await expectText(sandbox, typed);

  const [wait, heal] = [await boxOf(form.group('Wait').title), await boxOf(form.group('Heal').title)];
  await sandbox.drag({ x: wait.x + 60, y: wait.y + 10 }, 0, heal.y - wait.y - 6);
  await form.group('Heal').title.press('Alt+ArrowLeft');
  await form.group('Damage').title.press('Delete');
  const nested = '        # wind up\n        - Wait: 1 # slowly\n';
  await expectText(sandbox, `MainActions:\n  - If:\n      Condition: true\n      Then:\n${nested}  - Heal: 5\n`);

  for (let step = 0; step < 4; step++) await sandbox.button('Undo').click();
  await expectText(sandbox, SEQUENCE);
});

test('the block that runs at the playhead is lit', async ({ sandbox, page }) => {
  await sandbox.open(SEQUENCE, '&t=0.5');
  await showForm(sandbox);
  const running = page.locator('.block.running > .head strong');
  await expect(running).toHaveText(['Wait']);
  await sandbox.playhead.press('Shift+ArrowRight');
  await sandbox.expectTick(60);
  await expect(running).toHaveText(['Damage', 'If', 'Heal']);
  await sandbox.playhead.press('ArrowRight');
  await expect(running).toHaveCount(0);

  await sandbox.open('MainActions: [{WaitUntil: false}]', '&t=5');
  await expect(running).toHaveText(['WaitUntil']);
});

const SWING = `Timeline:
  Length: 60f
  Tracks:
    - ReleaseEffect: [{At: 12f, Catcher: {Circle: 7}, Effects: [{AddAttributes: {HP: -10}}]}]
    - DurationalCue: [{From: 0f, To: 0.5, Cue: Trail}] # streak
`;

test('marks and clips are dragged and resized by frames, and the catcher shows in the arena', async ({
  sandbox,
  page,
}) => {
  await sandbox.open(SWING);
  const form = await showForm(sandbox);
  const ruler = page.getByRole('slider', { name: 'Frame' });
  const frame = (await boxOf(ruler)).width / 60;

  const plain = await pictureOf(sandbox.arena);
  await form.button(/^Release effect.*at frame 12$/).click();
  await sandbox.expectTick(12);
  await expect(sandbox.value('dummy1.HP')).toHaveText('99990');
  await sandbox.button('Previous frame').click();
  await sandbox.expectTick(11);
  await expect(sandbox.value('dummy1.HP')).toHaveText('100000');
  await ruler.press('Home');
  await sandbox.expectTick(0);
  await expect.poll(() => pictureOf(sandbox.arena)).not.toBe(plain);
  await form.button(/^Durational cue, Trail/).click();
  await expect.poll(() => pictureOf(sandbox.arena)).toBe(plain);

  const mark = await boxOf(form.button(/at frame 12$/));
  await sandbox.drag({ x: mark.x + 10, y: mark.y + 10 }, 8.3 * frame);
  const clip = await boxOf(form.button(/from frame 0 to 30$/));
  await sandbox.drag({ x: clip.x + clip.width - 2, y: clip.y + 10 }, 12 * frame);
  await form.button(/from frame 0 to 42$/).press('Alt+ArrowRight');
  await expectText(sandbox, SWING.replace('12f', '20f').replace('0f, To: 0.5', '1f, To: 0.7'));
});

test('each of the six kinds of track is added, filled and deleted', async ({ sandbox, page }) => {
  await sandbox.open('Timeline: {Length: 60f, Tracks: []}');
  const form = await showForm(sandbox);
  const inspector = new Fields(page.getByRole('region', { name: 'Selected mark or clip' }));
  for (const kind of ['Instant cue', 'Release effect', 'Instant task', 'Durational cue', 'Buff', 'Ongoing task']) {
    await form.pick('Add a track', kind);
    await form.button(`Add to ${kind} at the playhead`).click();
    await expect(inspector.root).toContainText(kind);
    await expect(form.button(new RegExp(`^${kind}, (at|from) frame 0`))).toHaveAttribute('aria-pressed', 'true');
    await sandbox.choose(`Options of ${kind}`, 'Delete the track');
  }
  await expectText(sandbox, 'Timeline: {Length: 60f, Tracks: []}');
});

test('a mistake shows at its field, and a picker makes what is missing', async ({ sandbox, page }) => {
  await sandbox.open('MainActions:\n  - ApplyEffect: Burn\n  - Wait: 1\nEffects:\n  Burn: {}\n');
  const form = await showForm(sandbox);
  await form.group('Wait').title.click();
  await form.input('Duration').fill('$NOPE');
  await expect(form.group('Wait').root).toContainText('NOPE');
  await expect(form.group('Wait').root.locator('.problem')).toHaveCount(1);
  await form.input('Duration').press('Escape');
  await expect(form.root.locator('.problem')).toHaveCount(0);

  await form.group('ApplyEffect').title.click();
  await form.input('Effect').click();
  await form.choose('Chill', 'New effect “Chill”');
  await form.button('Open Chill').click();
  await expect(page.getByRole('form', { name: 'Chill' })).toBeVisible();
  await page.getByLabel('Definition', { exact: true }).selectOption('Project rules');
  await form.add('Tick rate', '30');
  await expect(sandbox.playhead).toHaveAttribute('aria-valuemax', '300');
});

test('numbers are dragged, stepped and varied by level, and lists of names are edited', async ({ sandbox, page }) => {
  const project = (cooldown: string, abilities: string) =>
    `Cooldown: ${cooldown} # long\nScenarios:\n  Duel:\n    Units:\n      a: {Abilities: ${abilities}}\n`;
  await sandbox.open(project('2.0', '[Skill]'));
  const form = await showForm(sandbox);
  const name = await boxOf(form.root.getByText('Cooldown', { exact: true }));
  await sandbox.drag({ x: name.x + 10, y: name.y + 10 }, 40);
  await sandbox.button('Undo').click();
  await expect(form.input('Cooldown')).toHaveValue('2.0');
  await sandbox.drag({ x: name.x + 10, y: name.y + 10 }, 20);
  await form.input('Cooldown').press('ArrowUp');
  await expect(form.input('Cooldown')).toHaveValue('2.6');
  await sandbox.choose('Options of Cooldown', 'Vary by level');
  await form.input('Cooldown Lv 2').fill('2');
  await form.input('Cooldown Lv 3').fill('');
  await form.pick('More fields', 'cannot cast it with', 'Activation blocked tags');
  await form.pick('Add to Activation blocked tags', 'stun', 'State.Stunned');
  await form.pick('Add to Activation blocked tags', 'State.Wet', 'Use “State.Wet”');
  await form.button('Delete State.Stunned').click();
  const tags = 'ActivationBlockedTags: [State.Wet]\n';

  await page.getByLabel('Definition', { exact: true }).selectOption('Duel');
  await form.group('a').title.click();
  await form.input('Skill').pressSequentially('12');
  await expectText(sandbox, project('[2.6, 2]', '[{Skill: 12}]') + tags);
  await form.group('a').title.click();
  await form.input('Skill').fill('');
  await page.keyboard.press('Enter');
  await expectText(sandbox, project('[2.6, 2]', '[Skill]') + tags);
});

test('a cost, a tag query and an effect in place are built from menus and pickers', async ({ sandbox }) => {
  await sandbox.open('ActivationRequiredTags: [A, B]\nMainActions:\n  - WaitCastPoint\n');
  const form = await showForm(sandbox);
  await sandbox.choose('Options of Activation required tags', 'Use a query: all, any, none');
  await form.add('Cost');
  await form.pick('Add to Cost', 'mana', 'MANA');
  await form.enter('20');
  await sandbox.choose('Options of MANA', 'Vary by level');
  await form.pick('Add an action to Main actions', 'applye', 'ApplyEffect');
  await sandbox.choose('Options of Effect', 'Write an effect here');
  await form.button('Add to Modifiers').click();
  await form.choose('atk', 'ATK');
  await expectText(
    sandbox,
    `ActivationRequiredTags: {All: [A, B]}
MainActions:
  - WaitCastPoint
  - ApplyEffect:
      Effect:
        Modifiers:
          - {Magnitude: 1, Attribute: ATK}
Cost: {MANA: [20, 20, 20]}
`,
  );
});

test('a name that is changed in a form takes its uses along', async ({ sandbox, page }) => {
  const text =
    'Effects:\n  Burn: {}\nScenarios:\n  Duel:\n    Units: {mage: {}}\n    Script: [{Unit: mage, Apply: Burn}]\n';
  await sandbox.open(text);
  const form = await showForm(sandbox);
  await sandbox.button('Rename everywhere').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Scorch');
  await page.getByRole('dialog').getByRole('button', { name: 'Rename', exact: true }).click();
  await expect(page.getByRole('form', { name: 'Scorch' })).toBeVisible();
  await page.getByLabel('Definition', { exact: true }).selectOption('Duel');
  await form.group('mage').title.click();
  await form.input('Name of mage').fill('witch');
  await page.keyboard.press('Enter');
  await expect(form.group('witch').root).toBeVisible();
  await expectText(sandbox, text.replaceAll('Burn', 'Scorch').replaceAll('mage', 'witch'));
});

test('aliases that stand for more than a page could hold get no form', async ({ sandbox, page }) => {
  const level = (at: number) => `  s${at + 1}: &s${at + 1} [{If: {Condition: true, Then: *s${at}, Else: *s${at}}}]`;
  await sandbox.open('MainActions: []');
  await sandbox.paste(
    ['SubActions:', '  s0: &s0 [EndAbility]', ...Array.from({ length: 30 }, (_, at) => level(at))].join('\n'),
  );
  await showForm(sandbox);
  await expect(page.getByText('This definition is too large for a form')).toBeVisible();
});

for (const colorScheme of ['dark', 'light'] as const) {
  test(`axe finds nothing in the ${colorScheme} forms`, async ({ sandbox, page }) => {
    await page.emulateMedia({ colorScheme });
    await sandbox.open(`Passive: false\nTargeting: Enemy\nAssetTags: [A]\nCost: {MANA: [1, 2]}\n${SEQUENCE}${SWING}`);
    const form = await showForm(sandbox);
    await form.group('Damage').title.click();
    await form.button(/at frame 12$/).click();
    await form.button('Add an action to Main actions').click();
    const { violations } = await new AxeBuilder({ page }).include('.form').analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ''}`)).toEqual([]);
  });
}

test('inherited fields show under the definition that gives them, and are copied to be changed', async ({
  sandbox,
}) => {
  const rest = `  Chill: {Extends: Slow, Period: 1, Description: }
  Slow: {Duration: 2, Period: 2, AddAttributes: {ATK: -20}, GrantedTags: Slowed, Description: Slows.}
Abilities: {Jab: {}}
`;
  await sandbox.open(`Effects:\n  Drag: {Extends: Chill, GrantedTags: , Duration: 5}\n${rest}`);
  const form = await showForm(sandbox);
  await expect(form.group('Inherited from Chill').root.locator('.line')).toHaveText([/Period\s*1/]);
  await expect(form.group('Inherited from Slow').root.locator('.line')).toHaveText([/Add attributes\s*{ATK: -20}/]);
  await expectNoSeriousFault(sandbox.page);
  await form.button('Change Period here').click();
  await form.enter('3');
  await expect(form.group('Inherited from Chill').root).toBeHidden();
  await expectText(sandbox, `Effects:\n  Drag: {Extends: Chill, GrantedTags: , Duration: 5, Period: 3}\n${rest}`);
  await form.button('Inherited from Slow').click();
  await expect(sandbox.page.getByRole('form', { name: 'Slow' })).toBeVisible();
});

test('a map that is typed over several lines has its form, as it has its run', async ({ sandbox, page }) => {
  await sandbox.open('MainActions:\n  - Wait: 0.1', '&t=2');
  await sandbox.editor.press('ControlOrMeta+End');
  await page.keyboard.type('\n- Damage: {\nAmount: 7\n}');
  await expect(sandbox.value('dummy1.HP')).toHaveText('99993');
  const form = await showForm(sandbox);
  await form.input('Amount').fill('9');
  await expect(sandbox.value('dummy1.HP')).toHaveText('99991');
});

test('where forms cannot read a file, they name the line and lead to it', async ({ sandbox, page }) => {
  await sandbox.open('MainActions: [{Damage: 7}]\nDescription: "A blow"# no space before this');
  await sandbox.button('Form').click();
  await expect(sandbox.panel('Editor')).toContainText(/Forms cannot read line 2\s*The file runs/);
  await sandbox.button('Show in the text').click();
  await expect(sandbox.litLines).toContainText('A blow');
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('\nCooldown: a: b');
  await sandbox.button('Form').click();
  await expect(sandbox.panel('Editor')).toContainText('not valid YAML at line');
});

test('Enter in a picker keeps a new name that is only like an old one, and an input method’s Enter picks nothing', async ({
  sandbox,
  page,
}) => {
  await sandbox.open('MainActions:\n  - ApplyEffect: Burning\nEffects:\n  Burning: {Description: Sets on fire.}\n');
  const form = await showForm(sandbox);
  await form.group('ApplyEffect').title.click();
  await form.input('Effect').fill('Bur');
  await form.input('Effect').dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await expect(form.input('Effect')).toHaveValue('Bur');
  await form.input('Effect').fill('Fire');
  await expect(page.getByRole('option', { name: /Burning/ }).last()).toBeVisible();
  await page.keyboard.press('Enter');
  await expectText(
    sandbox,
    'MainActions:\n  - ApplyEffect: Fire\nEffects:\n  Burning: {Description: Sets on fire.}\n  Fire: {}\n',
  );
});

test('a new effect for a Buff clip lasts', async ({ sandbox, page }) => {
  await sandbox.open('Timeline: {Length: 60f, Tracks: []}');
  const form = await showForm(sandbox);
  await form.pick('Add a track', 'Buff');
  await form.button('Add to Buff at the playhead').click();
  const inspector = new Fields(page.getByRole('region', { name: 'Selected mark or clip' }));
  await inspector.input('Effect').click();
  await inspector.choose('Haste', 'New effect “Haste”');
  await expect(
    sandbox
      .panel('Timeline')
      .getByRole('button', { name: /^Haste/ })
      .first(),
  ).toBeVisible();
  await expect(form.root.locator('.problem')).toHaveCount(0);
});
