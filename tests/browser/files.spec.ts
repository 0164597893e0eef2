import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { inflateSync } from 'node:zlib';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { DUEL } from './projects.js';
import { boxOf, expect, type Sandbox } from './sandbox.js';
import { downloaded, expectTrouble, fillStorage, share, test } from './sharing.js';

const SCENARIO = `Scenarios:
  Spar:
    Duration: 1
    Units: {mage: {Abilities: [Zap]}, dummy: {}}
    Script: [{At: 0, Cast: Zap}]
`;

function onDisk(name: string, content: string | Uint8Array): string {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** Its Zap deals 37. */
function heroFolder(): string {
  onDisk('法师 hero/skills/Zap.yaml', Buffer.from('\uFEFF# 闪电\r\nMainActions: [{Damage: 37}]\r\n', 'utf16le'));
  onDisk('法师 hero/.git/broken.yaml', '[');
  onDisk('法师 hero/notes.txt', '[');
  return dirname(onDisk('法师 hero/main.yaml', SCENARIO));
}

async function pick(sandbox: Sandbox, item: string, paths: string | string[]): Promise<void> {
  const choosing = sandbox.page.waitForEvent('filechooser');
  await sandbox.choose(/^Project/, item);
  await (await choosing).setFiles(paths);
}

/** As the system drops files: onto the editor, which would paste them if it got them. */
async function drop({ page, editor }: Sandbox, ...files: string[]): Promise<void> {
  const { x, y } = await boxOf(editor);
  const devtools = await page.context().newCDPSession(page);
  const drag = { x: x + 50, y: y + 50, data: { items: [], files, dragOperationsMask: 1 } };
  await devtools.send('Input.dispatchDragEvent', { type: 'dragEnter', ...drag });
  await devtools.send('Input.dispatchDragEvent', { type: 'dragOver', ...drag });
  await expect(page.getByText('Drop to open as a new draft')).toBeVisible();
  await devtools.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
}

/** The files in a link that is short enough to be plain zlib. */
function namesIn(link: string): string[] {
  const bundle = inflateSync(Buffer.from(/#p=2\.([\w-]+)/.exec(link)?.[1] ?? '', 'base64url'));
  return String(bundle).match(/(?<=^\d+ ).+$/gm) ?? [];
}

async function expectHero(sandbox: Sandbox): Promise<void> {
  await expect(sandbox.page.getByText('Opened 2 files as a new draft.')).toBeVisible();
  await expect(sandbox.editor).toContainText('Spar:');
  await expect(sandbox.value('dummy.HP')).toHaveText('963');
}

test('a folder opens by picker, downloads as a zip, and that opens by drop', async ({ sandbox, page, stranger }) => {
  await sandbox.open(DUEL);
  await pick(sandbox, 'Open a folder…', heroFolder());
  await expectHero(sandbox);
  await expect(page).toHaveTitle(/^法师 hero/);

  const zip = await downloaded(page, () => sandbox.choose(/^Project/, 'Download as a zip'));
  const entries = Object.entries(unzipSync(readFileSync(zip))).map(([name, bytes]) => [name, strFromU8(bytes)]);
  expect(entries).toEqual([
    ['法师-hero/main.yaml', SCENARIO],
    ['法师-hero/skills/Zap.yaml', '# 闪电\nMainActions: [{Damage: 37}]\n'],
  ]);

  await stranger.page.goto(page.url().replace(/#.*/, '#sample=melee'));
  await drop(stranger, zip);
  await expectHero(stranger);
});

test('other tools’ files stay out of all that Share gives', async ({ sandbox, page }) => {
  onDisk('法师 hero/docker-compose.yml', 'services: {db: {environment: {PASSWORD: secret}}}\n');
  await sandbox.open(DUEL);
  await drop(sandbox, heroFolder());
  await expect(sandbox.value('dummy.HP')).toHaveText('963');
  const zipped = (path: string) => Object.keys(unzipSync(readFileSync(path))).map((name) => name.replace(/^.*?\//, ''));
  const own = ['main.yaml', 'skills/Zap.yaml'];

  expect(namesIn(await share(sandbox))).toEqual(own);
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('left out: docker-compose.yml');
  expect(namesIn(await dialog.getByRole('textbox', { name: /^Embed/ }).inputValue())).toEqual(own);
  const saved = await downloaded(page, () => sandbox.button(/^Download as a page/).click());
  expect(namesIn(/"fragment":"[^"]*/.exec(readFileSync(saved, 'utf8'))?.[0] ?? '')).toEqual(own);
  expect(zipped(await downloaded(page, () => sandbox.button(/^Download as a zip/).click()))).toEqual(own);

  await page.keyboard.press('Escape');
  const backup = await downloaded(page, () => sandbox.choose(/^Project/, 'Download as a zip'));
  expect(zipped(backup)).toContain('docker-compose.yml');
});

test("Unreal's tags join the project by a drop, which names what is lost and can be undone", async ({
  sandbox,
  page,
}) => {
  await sandbox.open(DUEL);
  const ini = [
    '\uFEFF[/Script/GameplayTags.GameplayTagsSettings]',
    '+GameplayTagRedirects=(OldTagName="Old.Fire",NewTagName="State.Burning")',
    '+GameplayTagList=(Tag="State.Burning",DevComment="<b>燃烧</b>")',
  ];
  await drop(sandbox, onDisk('DefaultGameplayTags.ini', Buffer.from(ini.join('\r\n'), 'utf16le')));
  await expect(page.getByRole('dialog')).toContainText(/Line 2\s*The redirect from Old.Fire/);
  await sandbox.button('Import').click();
  await expect(sandbox.editor).toContainText('State.Burning: {Description: "<b>燃烧</b>"}');
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(sandbox.editor).not.toContainText('State.Burning');
});

test("Unreal's curve table gets the interpolation that is chosen, and replaces no table", async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await sandbox.paste('Scenarios: {S: {Units: {hero: {Level: 3, Attributes: $Growth2}}}}\n');
  await pick(sandbox, 'Open files or a zip…', onDisk('own/Growth.csv', 'Level,ATK\n1,7\n'));
  await expect(page.getByText('Added Growth.csv')).toBeVisible();
  await pick(sandbox, 'Open files or a zip…', onDisk('Growth.csv', '---,1,5,9\nMAX_HP,10,50,42\n'));
  await page.getByRole('dialog').getByRole('combobox').selectOption('Cubic');
  await sandbox.button('Import').click();
  await expect(sandbox.value('hero.HP')).toHaveText('28');
  // Its three keys are joined by the engine's 48 pieces.
  await expect(page.getByRole('columnheader').locator('svg path')).toHaveAttribute('d', /^M[^L]+(L[^L]+){48}$/);
});

test('a dropped folder is a new draft, and the one before is kept', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await sandbox.retype('80', '555');
  await expect(page).toHaveURL(/#draft=/);
  await drop(sandbox, heroFolder());
  await expectHero(sandbox);
  await sandbox.choose(/^Project/, 'Your drafts');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(2);
  await sandbox.button(/^From a link/).click();
  await expect(sandbox.editor).toContainText('[555, 130]');
});

test('picked files can join the project that was open', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  await sandbox.retype('80', '555');
  await pick(sandbox, 'Open files or a zip…', [onDisk('Zap.yaml', 'MainActions: [{Damage: 37}]'), onDisk('b.yml', '')]);
  await sandbox.button('Add to From a link too').click();
  await expect(page.getByRole('tab', { name: /\.ya?ml$/ })).toHaveText(['Skill.yaml', 'b.yml', 'Zap.yaml']);
});

test('a file that cannot be read truly is refused, and nothing changes', async ({ sandbox, page }) => {
  await sandbox.open(DUEL);
  for (const [path, reason] of [
    [onDisk('火.yaml', Uint8Array.of(0x23, 0xbb, 0xf0)), /^火\.yaml is not UTF-8 text.*GBK/],
    [onDisk('out.zip', zipSync({ '../a.yaml': strToU8('') })), /leads outside the project/],
    [onDisk('cut.zip', zipSync({ 'a.yaml': strToU8(DUEL) }).slice(0, -30)), /damaged or cut short/],
  ] as const) {
    await pick(sandbox, 'Open files or a zip…', path);
    await expectTrouble(page, reason);
  }
  await expect(sandbox.editor).toContainText('CreateProjectile: Orb');
});

test('with storage full, a draft outlives the opening of another, and is stored once there is room', async ({
  sandbox,
  page,
}) => {
  await sandbox.open(DUEL);
  const makeRoom = await fillStorage(page);
  await sandbox.retype('80', '555');
  await expect(page.getByRole('alert')).toHaveText('Not saved');
  await sandbox.choose(/^Project/, 'New project');
  await sandbox.choose(/^Project/, 'Your drafts');
  await sandbox.button(/^From a link Not saved/).click();
  await expect(sandbox.editor).toContainText('[555, 130]');

  await makeRoom();
  await sandbox.retype('130', '666');
  await expect(page.locator('[data-storage=saved]')).toBeAttached();
  await page.reload();
  await expect(sandbox.editor).toContainText('[555, 666]');
});

test('a zip that is picked together with a file opens along with it', async ({ sandbox }) => {
  await sandbox.open(DUEL);
  const zip = onDisk('skills.zip', zipSync({ 'Zap.yaml': strToU8('MainActions: [{Damage: 37}]') }));
  await pick(sandbox, 'Open files or a zip…', [zip, onDisk('main.yaml', SCENARIO)]);
  await expect(sandbox.value('dummy.HP')).toHaveText('963');
});
