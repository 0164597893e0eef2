import { describe, expect, test } from 'vitest';
import { offsetsIn, withEdits } from '../../web/base/splice/text-edits.js';
import { numberAt, stepped } from '../../web/base/splice/stepping.js';
import { editor, FILE, type } from './editor-support.js';

describe('the outline', () => {
  const files = [
    { name: 'Bolt.yaml', text: 'Modifiers:\n  Shock: {Duration: 1, GrantedTags: State.Shocked, CueOnAdd: Spark}\n' },
    { name: FILE, text: 'effects:\n  Ward: {Duration: 1, RemovalTags: [State.Shocked], Description: Safe.}\n' },
  ];
  const entry = (name: string) => editor.outline().find((each) => each.name === name);

  test('has each definition with its place and its path as written', () => {
    editor.update(files);
    expect(entry('Bolt')).toMatchObject({ kind: 'ability', path: [], place: { file: 'Bolt.yaml' } });
    expect(entry('Bolt.Shock')).toMatchObject({ kind: 'effect', owner: 'Bolt', path: ['Modifiers', 'Shock'] });
    expect(entry('Ward')).toMatchObject({
      path: ['effects', 'Ward'],
      description: 'Safe.',
      place: { line: 2, column: 3 },
    });
    expect(entry('Spark')).toMatchObject({ kind: 'cue', place: null, uses: 1 });
    expect(entry('Core.HP')).toMatchObject({ written: 'HP', isBuiltIn: true });
    expect(entry('State.Shocked')).toMatchObject({ grants: 1, tests: 1, isBuiltIn: false });
  });

  test('tells who grants a tag and who tests it', () => {
    editor.update(files);
    const uses = editor.uses({ kind: 'tag', name: 'State' });
    expect(uses.map(({ role, within }) => `${within} ${role}`)).toEqual(['Bolt.Shock grants', 'Ward tests']);
  });

  test('keeps a broken file as it last was, and follows the others', () => {
    editor.update(files);
    editor.update([
      { name: 'Bolt.yaml', text: 'Modifiers: {Shock' },
      { name: FILE, text: 'Effects: {Guard: {}}' },
    ]);
    expect(['Bolt.Shock', 'Guard', 'Ward'].map((name) => entry(name) !== undefined)).toEqual([true, true, false]);
    expect(editor.tokens('Bolt.yaml')).toBeNull();
  });
});

describe('hover', () => {
  const hover = (field: string) =>
    editor.hover(type(`Abilities:\n  A:\n    DataTable: {Base: [10, 20, 30]}\n    ${field}`));
  const values = (field: string) => hover(field)?.values.map(({ value }) => value);

  test('works an expression out at each level, and says what it assumed', () => {
    expect(values('Range: $Base + ‸50% * $ATK')).toEqual(['60', '70', '80']);
    expect(hover('Range: $Base + ‸50% * $ATK')?.assumptions).toEqual(['ATK = 100']);
    expect(values('Range: {Curve: {1: ‸0, 3: 1}}')).toEqual(['0', '0.5', '1']);
    expect(values('Range: 2 * $LE‸VEL')).toEqual(['2', '4', '6', '8', '10']);
    expect(values('Range: ‸30f')).toEqual(['0.5']);
  });

  test('gives no value that only a run could tell', () => {
    expect(values('Range: ran‸dom(1, 2)')).toEqual([]);
    expect(values('Range: $TI‸ME')).toEqual([]);
    expect(values('Range: $A‸TK / 0')).toEqual([]);
  });

  test.each([
    'Range: [1‸0, 2 +, 30]',
    'Range: [1‸0, {a: b}]',
    'Range: {Curve: {1: 1‸0, 3: 2 +}}',
    'Range: 2‸0 * $Bad',
    'Range: max(1‸0, $Bad)',
    'Range: 2‸0 * Half(1)',
  ])('gives no value for %j, which has a broken part', (field) => {
    const broken = 'Calculations:\n  Half: {Parameters: [x], Formula: $x /}\n';
    const shown = editor.hover(type(`${broken}Abilities:\n  A:\n    DataTable: {Bad: 1 +}\n    ${field}`));
    expect(shown?.values ?? []).toEqual([]);
    expect(values('Range: $Ba‸se')).toEqual(['10', '20', '30']);
  });

  test('explains fields, actions, functions and names', () => {
    expect(hover('ra‸nge: 1')).toMatchObject({ title: 'Range', detail: 'number', values: [] });
    expect(hover('MainActions: [WaitCa‸stPoint]')).toMatchObject({ title: 'WaitCastPoint', values: [] });
    expect(hover('Range: cla‸mp(1, 2, 3)')?.title).toMatch(/^clamp\(/);
    expect(hover('Range: $Ba‸se')).toMatchObject({ title: 'Base', detail: 'table entry' });
    expect(hover('Com‸mit: [')?.help).toContain('By default: `OnActivate`');
  });
});

test.each([
  ['Efects: {A: {}}', 'Effects: {A: {}}'],
  ['Effects: {A: {Duraton: 1}}', 'Effects: {A: {Duration: 1}}'],
  ['Effects: {A: {Duration: 2 * $ATKK}}', 'Effects: {A: {Duration: 2 * $ATK}}'],
  ['Effects: {A: {Duration: ATK}}', 'Effects: {A: {Duration: $ATK}}'],
  ['Effects: {A: {Duration: flor(1)}}', 'Effects: {A: {Duration: floor(1)}}'],
  ['Effects: {Burn: {Condition: $SELF.staks(Burn) > 1}}', 'Effects: {Burn: {Condition: $SELF.stacks(Burn) > 1}}'],
  ['Effects: {A: {Condition: true && false}}', 'Effects: {A: {Condition: true and false}}'],
  ['Effects: {Burn: {}, B: {Extends: "Brun"}}', 'Effects: {Burn: {}, B: {Extends: "Burn"}}'],
  ['MainActions: [{Damag: 1}]', 'MainActions: [{Damage: 1}]'],
  ['MainActions:\n  - Damage:1', 'MainActions:\n  - Damage: 1'],
  ['Targeting: Enmy', 'Targeting: Enemy'],
  ['ActivationBlockedTags: State.Stuned', 'ActivationBlockedTags: State.Stunned'],
])('%j is fixed as %j', (text, fixed) => {
  const files = [{ name: FILE, text }];
  editor.update(files);
  const after = withEdits(
    files,
    editor
      .fixes()
      .filter(({ keepsMeaning }) => !keepsMeaning)
      .map(({ edit }) => edit),
  );
  expect(after[0]?.text).toBe(fixed);
  editor.update(after);
  expect(editor.diagnostics()).toEqual([]);
});

test('tokens say what each word of an expression is', () => {
  const text =
    'DataTable: {Cap: 1}\nCondition: not $TARGET.hasTag(State.Dead) and\n  min($ATK, $Cap) > 1\nMainActions: Kill';
  editor.update([{ name: 'A.yaml', text }]);
  const offsetOf = offsetsIn(text);
  const words = editor.tokens('A.yaml')?.map(({ place, kind, nameKind }) => {
    return `${text.slice(offsetOf(place.line, place.column), offsetOf(place.endLine, place.endColumn))} ${nameKind ?? kind}`;
  });
  expect(words?.join(', ')).toBe(
    'Cap tableEntry, not operator, $TARGET builtIn, hasTag function, State.Dead tag, and operator, min function, ' +
      '$ATK attribute, $Cap tableEntry, Kill action',
  );
});

describe('scrubbing', () => {
  test.each([
    ['80', 3, '83'],
    ['0.3', 1, '0.4'],
    ['0.25', -5, '0.20'],
    ['1000', 2, '1020'],
    ['2', -9, '0'],
    ['-0.1', 1, '0.0'],
    ['0', -2, '-2'],
  ])('%s by %i steps is %s', (digits, steps, result) => {
    expect(stepped(digits, steps)).toBe(result);
  });

  test.each([
    ['Amount: -5', 9, '-5'],
    ['Amount: $A -5', 12, '5'],
    ['- 12f', 4, '12'],
    ['Unit: wolf2', 10, undefined],
    ['A: B # 12', 8, undefined],
  ])('in %j at %i, the number is %j', (line, column, digits) => {
    expect(numberAt(line, column)?.digits).toBe(digits);
  });
});
