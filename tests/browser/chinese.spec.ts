import { expect, test } from './sandbox.js';

const DUEL = `Abilities:
  Bolt:
    Cooldown: 5
    MainActions: [{Damage: 80}]
Scenarios:
  Duel:
    Units: {mage: {Abilities: [Bolt]}, dummy: {}}
    Script: [{At: 0, Cast: Bolt}, {At: 1, Cast: Bolt}]
`;

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the interface, the log, the explanations and the errors are in Chinese', async ({ sandbox, page }) => {
    await page.goto(`./#src=${encodeURIComponent(DUEL)}&t=1`);
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await expect(sandbox.panel('日志')).toContainText('dummy 受到 80 点 PURE 伤害，来自 mage 的 Bolt');
    await sandbox.panel('日志').getByText('mage 无法施放 Bolt').click();
    await expect(page.getByRole('tabpanel', { name: '为什么？' })).toContainText('还需冷却 4 秒');
    await sandbox.retype('Cooldown', 'Coldown');
    await expect(sandbox.panel('问题与检查')).toContainText('是想写 Cooldown 吗？');
  });

  test('so is an error that a link opens with', async ({ sandbox, page }) => {
    await page.goto(`./#src=${encodeURIComponent(DUEL.replace('Cooldown', 'Coldown'))}`);
    await expect(sandbox.panel('问题与检查')).toContainText('是想写 Cooldown 吗？');
  });

  test('so is the help on a field', async ({ sandbox, page }) => {
    await page.goto(`./#src=${encodeURIComponent(DUEL)}&t=1`);
    await sandbox.editor.getByText('MainActions').hover();
    await expect(page.getByText('一次施放要做的事。')).toBeVisible();
  });

  test('so are the library’s descriptions, and not a project’s own', async ({ page }) => {
    const project = `Use: [Combat]
Effects: {Daze: {Duration: 2, Description: It cannot attack.}}
Scenarios: {S: {Units: {a: {Effects: [Root, Daze]}}}}`;
    await page.goto(`./#src=${encodeURIComponent(project)}&t=0.5`);
    const tipOf = (name: string) => page.locator(`[data-tip^="${name} · "]`).first();
    await expect(tipOf('Root')).toHaveAttribute('data-tip', /\n\p{Script=Han}/u);
    await expect(tipOf('Daze')).toHaveAttribute('data-tip', /\nIt cannot attack\./);
  });

  test('so are the lessons', async ({ sandbox, page }) => {
    await page.goto('./#lesson=stacking&t=0');
    await expect(sandbox.panel('课程').getByRole('heading', { level: 2 })).toHaveText('按来源与按目标堆叠');
    await sandbox.button('答案').click();
    await expect(sandbox.panel('课程').getByRole('status')).toHaveText('已完成');
  });
});

test('the switch keeps the last keystroke and the moment, and is remembered', async ({ sandbox, page }) => {
  await sandbox.open(DUEL, '&t=1');
  await sandbox.retype('80', '300');
  await sandbox.button('中文').click();
  await expect(page.getByRole('slider', { name: '播放头' })).toHaveAttribute('aria-valuenow', '60');
  await expect(sandbox.value('dummy.HP')).toHaveText('700');

  await page.reload();
  await sandbox.button('English').click();
  await expect(sandbox.panel('Log')).toContainText('dummy takes 300 PURE damage');
});

test('the switch refuses while the work cannot be stored', async ({ sandbox, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await sandbox.open(DUEL, '&t=1');
  await sandbox.retype('80', '300');
  await sandbox.button('中文').click();
  await expect(page.getByText('changing the language would lose your work')).toBeVisible();
  await expect(sandbox.value('dummy.HP')).toHaveText('700');
});
