import { expectText, showForm } from './forms.js';
import { expect, test } from './sandbox.js';

const project = (by: string, call: string) => `MainActions:
  - Shove: ${call}
Actions:
  Shove:
    Parameters:
      By: ${by}
      With: {Type: Effect, Default: Dazed, Description: Applied too.}
    StandIn:
      - Damage: {Amount: $By, Type: PURE}
Effects:
  Dazed: {Duration: 1}
`;

test('a game’s action has a form from its declaration, and its stand-in runs', async ({ sandbox }) => {
  await sandbox.open(project('1', '{By: 10, With: Dazed}'));
  await expect(sandbox.value('dummy1.HP')).toHaveText('99990');
  const form = await showForm(sandbox);
  const shove = form.group('Shove');
  await shove.title.click();
  await expect(shove.root.locator('[data-title="With"]')).toHaveAttribute('data-help', /Applied too\..*Dazed/);
  await shove.input('By').fill('25');
  await shove.input('By').blur();
  await expect(sandbox.value('dummy1.HP')).toHaveText('99975');

  await sandbox.page.getByRole('combobox', { name: 'Definition' }).selectOption({ label: 'Shove' });
  await expect(form.group('With').title).toBeVisible();
  await form.root.getByRole('button', { name: /\bBy$/ }).click();
  await sandbox.page.getByRole('menuitem', { name: 'Add a type and help' }).click();
  await expectText(sandbox, project('{Default: 1}', '{By: 25, With: Dazed}'));
});
