import { expect, test } from 'vitest';
import type { NameKind, SourceFile } from '#engine';
import { declareTag } from '../../web/base/splice/tag-declarations.js';
import { withField } from '../../web/features/sidebar/attribute-edits.js';
import { homeOf, withCopy, withNew, without, withoutTag } from '../../web/features/sidebar/definitions.js';
import { editor } from './editor-support.js';

const SKILL = {
  name: 'skills/Zap.yaml',
  text: '# Quick.\nCooldown: 1\nMainActions: [{Damage: 1}]\nEffects:\n  Numb: {}\n',
};
const MAIN = { name: 'main.yaml', text: 'Presets:\n  Mage: {}\n' };

function outlineOf(files: readonly SourceFile[] | null) {
  editor.update(files ?? expect.fail('The edit was refused.'));
  expect(editor.diagnostics()).toEqual([]);
  return editor.outline();
}

const find = (files: readonly SourceFile[] | null, kind: NameKind, name: string) =>
  outlineOf(files).find((each) => each.kind === kind && each.name === name) ?? expect.fail(`No ${kind} ${name}.`);

test.each([
  ['ability', undefined, 'skills/New.yaml'],
  ['effect', undefined, SKILL.name],
  ['effect', 'Zap', SKILL.name],
  ['projectile', 'Zap', SKILL.name],
  ['area', 'Zap', SKILL.name],
  ['branch', 'Zap', SKILL.name],
  ['attribute', 'Core', MAIN.name],
  ...(
    ['scenario', 'preset', 'cue', 'calculation', 'action', 'damageType', 'unitVariable', 'attributeSet'] as const
  ).map((kind) => [kind, undefined, MAIN.name] as const),
] as const)('a new %s of %s loads as it is, from %s', (kind, ownerName, file) => {
  const files = [SKILL, MAIN];
  const entries = outlineOf(files);
  const owner = entries.find(({ name }) => name === ownerName);
  const after = withNew(files, homeOf(files, MAIN.name, entries, kind, owner), kind, 'New');
  expect(find(after, kind, owner ? `${owner.name}.New` : 'New').place?.file).toBe(file);
});

test('a skill file’s ability is copied and deleted without the sections beside it', () => {
  const files = [SKILL, MAIN];
  const [entries, zap] = [outlineOf(files), find(files, 'ability', 'Zap')];
  const copied = withCopy(files, entries, zap, 'Jolt');
  expect(copied?.at(-1)).toEqual({ name: 'skills/Jolt.yaml', text: SKILL.text.replace('Effects:\n  Numb: {}\n', '') });
  expect(without(files, entries, zap)?.[0]?.text).toContain('Effects:\n  Numb: {}\n');
  expect(outlineOf(without(files, entries, zap)).map(({ name }) => name)).not.toContain('Zap');
  expect(without(copied ?? [], outlineOf(copied), find(copied, 'ability', 'Jolt'))).toEqual(files);
});

test('a deleted tag leaves its declaration and every list, and stays in an expression', () => {
  const text = `Tags: {A: B, C: [D]}
Effects:
  E: {Duration: 1, GrantedTags: [C.D, A.B], RemovalTags: A.B, Condition: $SELF.hasTag(A.B)}
`;
  const files = [{ name: MAIN.name, text }];
  outlineOf(files);
  const after = withoutTag(files, 'A.B', editor.uses({ kind: 'tag', name: 'A.B' }));
  expect(after?.[0]?.text.split('\n')[2]).toBe('  E: {Duration: 1, GrantedTags: [C.D], Condition: $SELF.hasTag(A.B)}');
  editor.update(after ?? []);
  expect(
    editor
      .outline()
      .filter(({ kind, place }) => kind === 'tag' && place)
      .map(({ name }) => name),
  ).toEqual(['A', 'C', 'C.D']);
});

test.each(['', 'Tags: [A]\n', 'Tags: A\n', 'Tags:\n  A:\n', 'Tags:\n  A: [C]\n', 'Tags: {A: The first letter}\n'])(
  'a tag is declared in %j',
  (text) => {
    expect(find([{ name: MAIN.name, text: declareTag(text, 'A.B') ?? '' }], 'tag', 'A.B').place).not.toBeNull();
  },
);

test.each([
  ['X: 1 # one', 'Base', '2', 'X: 2 # one'],
  ['X: 1', 'Max', '$Y + 1', 'X: {Base: 1, Max: $Y + 1}'],
  ['X: {base: 1, max: 2}', 'Max', '', 'X: {base: 1}'],
])('in %j, setting %s to %j gives %j', (text, field, value, after) => {
  expect(withField(text, ['X'], field, 'Base', value)).toBe(after);
});
