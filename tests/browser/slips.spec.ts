/** A slip is refused as it is typed, and mended where an earlier release stored it. */
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expectNoSeriousFault } from './accessibility.js';
import { expect, type Sandbox } from './sandbox.js';
import { share, storeDraft, test } from './sharing.js';

/** None may ever be changed or removed. Those that are refused now have `sides`: what their expectations saw. */
const STORED = JSON.parse(readFileSync(new URL('../links/format-1-slips.json', import.meta.url), 'utf8')) as {
  name: string;
  fragment: string;
  sides?: string[];
}[];

const scenario = (expected: number) => `Scenarios:
  Test:
    Duration: 1
    Units: {hero: {Effects: [Rage]}}
    Expect: [That: $hero.ATK == ${expected}]
`;
const effect = (bonus: string) => `Effects:\n  Rage:\n    Duration: 9\n    BonusAttributes: {ATK: ${bonus}}\n`;
const SLIP = effect('20') + scenario(120);

const notice = ({ page }: Sandbox) => page.getByText(/This is from an earlier GasLab/);

function linkTo(format: number, files: Record<string, string>): string {
  const entries = Object.entries(files).map(([name, text]) => `${Buffer.byteLength(text)} ${name}\n${text}`);
  return `#p=${format}.${deflateSync(`Old\n${entries.join('')}`).toString('base64url')}`;
}

for (const { name, fragment, sides } of STORED) {
  test(`a stored link runs: ${name}`, async ({ sandbox, page }) => {
    await sandbox.visit(fragment);
    await sandbox.expectTick(60);
    await expect(notice(sandbox)).toHaveCount(sides ? 1 : 0);
    await page.getByRole('tab', { name: /^Checks/ }).click();
    await expect(page.getByRole('tabpanel', { name: /^Checks/ })).toContainText(sides?.[0] ?? /passe[sd]/i);
  });
}

test('an old link says what was rewritten, and is shared on in the new format', async ({ sandbox, page, stranger }) => {
  await sandbox.visit(linkTo(1, { 'main.yaml': SLIP }));
  await expect(sandbox.value('hero.ATK')).toHaveText('2100');
  await sandbox.button('Show').click();
  await expect(page.getByRole('dialog')).toContainText(/2000%\s*main\.yaml.*4\s*A Bonus of 20 is 2000%/);
  await expectNoSeriousFault(page);
  await page.keyboard.press('Escape');
  const link = await share(sandbox);
  expect(link).toContain('#p=2.');
  await stranger.page.goto(link);
  await expect(stranger.value('hero.ATK')).toHaveText('2100');
  await expect(notice(stranger)).toHaveCount(0);
});

test('an old draft is mended, and a new one is left as it was typed', async ({ sandbox, page }) => {
  await sandbox.open(effect('5%') + scenario(105));
  for (const format of [1, 2]) await storeDraft(page, format, `of${format}`, [{ name: 'main.yaml', text: SLIP }]);
  await page.goto('./#draft=of2');
  await expect(sandbox.button('Change to 20%')).toBeVisible();
  await sandbox.visit('#draft=of1');
  await expect(notice(sandbox)).toBeVisible();
  await expect(sandbox.value('hero.ATK')).toHaveText('2100');
  await expect(sandbox.editor).toContainText('{ATK: 2000%}');
});

test('an old lesson whose start is a slip still starts there, and can be solved', async ({ sandbox, page }) => {
  const lesson = `Lesson:
  Version: 1
  Gaps:
    - Solution: "BonusAttributes: {ATK: 20%}"
      Start: "BonusAttributes: {ATK: 20}"
  en: {Title: Rage, Task: Make it a fifth.}
`;
  await sandbox.visit(linkTo(1, { 'lesson.yaml': lesson, 'main.yaml': effect('20%'), 'scenario.yaml': scenario(120) }));
  await expect(notice(sandbox)).toBeVisible();
  await expect(page.getByText('Make it a fifth.')).toBeVisible();
  await expect(sandbox.value('hero.ATK')).toHaveText('2100');
  await sandbox.editor.getByText('2000%').dblclick();
  await page.keyboard.type('20');
  await expect(sandbox.value('hero.ATK')).toHaveText('120');
});

for (const [button, attack] of [
  ['Change to 20%', '120'],
  ['Keep as written: 2000%', '2100'],
] as const) {
  test(`a typed slip is refused, and one click makes it ${attack}`, async ({ sandbox }) => {
    await sandbox.open(effect('5%') + scenario(105));
    await sandbox.paste(SLIP);
    await sandbox.button(button).click();
    await expect(sandbox.value('hero.ATK')).toHaveText(attack);
  });
}
