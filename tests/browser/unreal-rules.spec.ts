import { expectText, showForm } from './forms.js';
import { expect, test } from './sandbox.js';

test("Why? names Unreal's operations, and lists modifiers by channel", async ({ sandbox }) => {
  await sandbox.open(`Effects:
  Rune: {Duration: Infinite, Modifiers: [{Attribute: ATK, Operation: DivideAdditive, Magnitude: 2, Channel: 1}]}
  Gear: {Duration: Infinite, Modifiers: [{Attribute: ATK, Operation: MultiplyAdditive, Magnitude: 1.5}]}
Scenarios:
  Worn: {Units: {hero: {Effects: [Rune, Gear]}}}
`);
  await sandbox.value('hero.ATK').click();
  await expect(sandbox.why.getByRole('list', { name: 'Modifiers' }).getByRole('listitem')).toHaveText([
    /100\s*Base/,
    /× 1\.5\s+Gear\s+MultiplyAdditive, channel 0/,
    /÷ 2\s+Rune\s+DivideAdditive, channel 1/,
  ]);
  await expect(sandbox.why).toContainText(/Channel 1 starts from\s*150/);
});

test('a nested tag query is edited in place, and the rest of it is kept', async ({ sandbox }) => {
  const project = (query: string) => `Tags: [A, B, C]\nActivationRequiredTags: ${query}\n`;
  await sandbox.open(project('{Any: [A, B], None: [{All: [A, B]}]}'));
  const form = await showForm(sandbox);
  const none = form.group('None');
  await none.title.click();
  await none.button('Delete B').click();
  await none.pick('Add to None', 'C');
  await sandbox.choose('Options of Any', 'Add a query inside');
  await expectText(sandbox, project('{Any: [A, B, {Any: []}], None: [{All: [A]}, C]}'));
});
