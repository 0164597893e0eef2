import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SNIPPETS, templateOf } from '../../web/features/editor/snippets.js';
import { CURSOR, editor, FILE, projectPaths, readProject, type } from './editor-support.js';

const PROJECT = `Tags: [State.Wet]
AttributeSets: {Gun: {Ammo: 3}}
Actions:
  Blast: {Parameters: {Power: 1}, Actions: [{Damage: $Power}]}
Calculations:
  Half: {Parameters: [X], Formula: $X / 2}
Effects:
  Burn:
    Duration: 3
    Variables: {Heat: 1}
    #effect
Abilities:
  Other: {Variables: {Secret: 1}}
  Bolt:
    DataTable: {Reach: [1, 2]}
    Modifiers: {Shock: {Duration: 1}}
    Projectiles: {Dart: {MoveSpeed: 1}}
    #ability
    MainActions:
      - Label: Top
      #action
Scenarios:
  Duel:
    Units: {mage: {}, dummy: {}}
    #scenario
`;

/** The project loads first, as it would have before the line was begun. */
function proposalsAt(hole: string, typed: string) {
  editor.update([{ name: FILE, text: PROJECT }]);
  return editor.complete(type(PROJECT.replace(`#${hole}`, () => typed))).proposals;
}

test.each([
  ['effect', 'Per‸', ['Period', 'Stacking'], ['Duration', 'Variables', 'Cooldown']],
  ['effect', 'Stacking: {Type: ‸', ['AggregateBySource'], ['LimitCount']],
  ['effect', 'Stacking: {Type: None, ‸}', ['LimitCount'], ['Type']],
  ['effect', 'GrantedTags: [State.Dead, St‸', ['State.Wet', 'State.Stunned'], ['Burn']],
  ['effect', 'AddAttributes: {‸}', ['HP', 'Ammo'], ['$HP']],
  ['effect', 'Period: 2 * $‸', ['$Heat', '$STACKS', '$ATK'], ['$Reach', '$Secret', 'min']],
  ['effect', 'Modifiers:\n      - Attribute: HP\n        Op‸', ['Operation'], ['Attribute']],
  ['ability', '‸', ['Cooldown'], ['MainActions', 'DataTable']],
  ['ability', 'Passive: ‸', ['true'], ['$HP']],
  ['ability', 'Cost: {M‸', ['MANA'], []],
  ['ability', 'Cooldown: ‸', ['Burn', '$Reach', 'Half'], ['$Heat']],
  ['ability', 'Condition: "$TARGET.‸', ['hasTag', 'HP', 'count'], ['damageDealt', '$HP']],
  ['ability', 'Condition: $TARGET.owner.stacks(‸)', ['Burn', 'Shock'], ['HP']],
  ['ability', 'Condition: $TARGET.hasTag(State.‸', ['State.Wet'], ['HP']],
  ['ability', 'Condition: $HP > 1 and\n      $Gun.‸', ['Ammo'], ['HP']],
  ['ability', 'Condition: $POINT.‸', ['x'], ['HP']],
  ['ability', 'Timeline:\n      Tracks:\n      - Buff: [{‸}]', ['From', 'Effect'], ['At']],
  ['action', '- Da‸', ['Damage', 'Blast', 'WaitCastPoint'], ['Amount']],
  ['action', '- damage: {Amount: 1, ‸', ['Type', 'Target', 'When'], ['Amount']],
  ['action', '- Damage:\n          Type: ‸', ['MAGICAL'], ['Burn']],
  ['action', '- ApplyEffect: ‸', ['Shock', 'Burn'], ['Bolt.Shock', 'Bolt']],
  ['action', '- ApplyEffect: {Effect: {Dur‸}}', ['Duration', 'GrantedTags'], ['Stacks']],
  ['action', '- CreateProjectile: ‸', ['Dart'], ['Burn']],
  ['action', '- Blast: {‸}', ['Power', 'When'], ['Amount']],
  ['action', '- Jump: ‸', ['Top'], []],
  ['action', '- FindSkillTarget: {Team: ‸}', ['$ENEMY'], ['$HP', '$SELF']],
  ['action', '- If: {Condition: true, Then: [Ki‸]}', ['Kill'], []],
  ['scenario', 'Script:\n      - {Cast: Bolt, Unit: ‸}', ['mage', 'dummy'], ['$HP']],
  ['scenario', 'Script:\n      - {Cast: Bolt, ‸}', ['At', 'Result'], ['Apply']],
  ['scenario', 'Expect:\n      - That: $mage.‸', ['damageDealt', 'HP'], []],
])('in the %s, %j offers %j and not %j', (hole, typed, wanted, unwanted) => {
  const labels = proposalsAt(hole, typed).map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(wanted));
  expect(labels.filter((label) => unwanted.includes(label))).toEqual([]);
});

test.each([
  ['effect', 'Period: 1‸'],
  ['effect', 'Period: 1 # Dur‸'],
  ['effect', 'Description: Dur‸'],
  ['action', '- RunScript: |\n          Dam‸'],
])('in the %s, %j offers nothing', (hole, typed) => {
  expect(proposalsAt(hole, typed)).toEqual([]);
});

test.each([
  ['effect', 'Per‸', 'Period', 'Period: ‸'],
  ['effect', 'Per‸: 1', 'Period', 'Period‸'],
  ['effect', '‸', 'OnAdd', 'OnAdd:\n  - ‸'],
  ['effect', '‸', 'GrantedTags', 'GrantedTags: [‸]'],
  ['action', 'Dam‸', 'Damage', '- Damage: ‸'],
  ['action', '- ‸', 'If', 'If: {‸}'],
  ['action', '- ‸', 'WaitCastPoint', 'WaitCastPoint‸'],
  ['action', '- Damage: m‸', 'min', 'min(‸)'],
])('in the %s, at %j, %s is written %j', (hole, typed, label, written) => {
  const proposal = proposalsAt(hole, typed).find((each) => each.label === label);
  expect(`${proposal?.before ?? ''}${CURSOR}${proposal?.after ?? ''}`).toBe(written);
});

test('a skill file and an empty one offer sections and an ability’s fields', () => {
  const { proposals, isTopLevel } = editor.complete(type('‸', 'New.yaml'));
  expect(proposals.map(({ label }) => label)).toEqual(expect.arrayContaining(['Effects', 'MainActions']));
  expect(isTopLevel).toBe(true);
  expect(editor.complete(type('Effects:\n  ‸')).defines).toBe('effect');
  const inSkill = editor.complete(type('DataTable: {Reach: 1}\nRange: $‸', 'New.yaml'));
  expect(inSkill.proposals.map(({ label }) => label)).toContain('$Reach');
});

test.each(SNIPPETS)('the snippet $id loads without a warning', (snippet) => {
  const text = templateOf(snippet, true, 'Zap')
    .replace(/#\{\d:?([^{}]*)\}/g, '$1')
    .replaceAll('\t', '  ');
  editor.update([
    { name: FILE, text },
    { name: 'Zap.yaml', text: 'MainActions: [{Damage: 1}]' },
  ]);
  expect(editor.diagnostics()).toEqual([]);
});

test('every question has an answer, wherever a file is cut short', async () => {
  const texts = projectPaths().flatMap((path) => readProject(path).map(({ text }) => text));
  const cuts = fc.tuple(fc.constantFrom(...texts), fc.nat(), fc.nat(40), fc.boolean());
  await fc.assert(
    fc.property(cuts, ([text, start, length, keepsRest]) => {
      const cut = start % Math.min(text.length, 3000);
      const position = type(text.slice(0, cut) + CURSOR + (keepsRest ? text.slice(cut + length, 4000) : ''));
      const { replaces, proposals } = editor.complete(position);
      if (proposals.length > 0)
        expect(replaces.line * 1000 + replaces.column).toBeLessThanOrEqual(position.line * 1000 + position.column);
      const symbol = editor.symbolAt(position);
      if (symbol) expect(editor.uses(symbol).map(({ place }) => place.line)).toContain(position.line);
      expect(() => [editor.hover(position), editor.outline(), editor.fixes(), editor.tokens(FILE)]).not.toThrow();
    }),
    { numRuns: 400, seed: 6 },
  );
});
