import { describe, expect, test } from 'vitest';
import type { NamedSymbol, SourceFile } from '#engine';
import { renamed } from '../../web/base/splice/renaming.js';
import { CURSOR, editor, engine, FILE, projectPaths, readProject, type } from './editor-support.js';

/** In no project, and so it can be taken out of a result again. */
const MARK = 'Zq9';
/** Each rename loads the project twice, so by default only a few names of each kind are tried in each project. */
const MOST_OF_A_KIND = process.env.GASLAB_RENAME_ALL ? Infinity : 3;
const workspace = engine.workspace();

/** All that every scenario comes to: its log, its checks, its measures and its units at the end. */
function resultsOf(files: readonly SourceFile[]): string[] {
  const project = workspace.load(files);
  expect(project.info.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const results = project.info.scenarios.map((scenario) => {
    const run = project.start({ scenario });
    run.advance();
    const { expectations, measures, diagnostics, units, lastTick } = run.summary();
    const result = {
      scenario,
      log: run.events([...run.findEvents().ids]).map((event) => [event.tick, event.message.text]),
      passed: expectations.map(({ passed }) => passed),
      measures,
      faults: diagnostics.map(({ message }) => message.code),
      attributes: units.map((_, unit) =>
        run.unitAt(unit, lastTick).attributes.map(({ base, current }) => [base, current]),
      ),
    };
    run.dispose();
    return JSON.stringify(result).replaceAll(MARK, '');
  });
  project.dispose();
  return results.sort();
}

/** Each name in turn with a new one for it, as the files are by then. */
function* symbolsOf(files: () => readonly SourceFile[]): Generator<[NamedSymbol, string]> {
  editor.update(files());
  const outline = editor.outline().filter(({ isBuiltIn }) => !isBuiltIn);
  // Children first, as renaming an owner changes their full names.
  for (const entry of outline.toSorted((a, b) => b.name.length - a.name.length)) {
    yield [entry, (entry.owner ? entry.name.slice(entry.owner.length + 1) : entry.name) + MARK];
  }
  const local = ['variable', 'tableEntry', 'damageEntry', 'parameter', 'unit', 'label'];
  for (const { name } of files()) {
    const count = editor.tokens(name)?.length ?? 0;
    for (let index = 0, tokens = editor.tokens(name), seen = files(); index < count; index++) {
      if (seen !== files()) [tokens, seen] = [editor.tokens(name), files()];
      const token = tokens?.[index];
      const end = token && { file: name, line: token.place.endLine, column: token.place.endColumn };
      const symbol = end && local.includes(token.nameKind ?? '') ? editor.symbolAt(end) : null;
      if (symbol && !symbol.name.includes(MARK)) yield [symbol, symbol.name + MARK];
    }
  }
}

describe('a rename leaves every scenario’s results the same', () => {
  const tally = { done: 0, refused: 0 };

  test.each(projectPaths())('%s', (path) => {
    let files: readonly SourceFile[] = readProject(path);
    const before = resultsOf(files);
    const tried: string[] = [];
    for (const [symbol, name] of symbolsOf(() => files)) {
      if (tried.filter((kind) => kind === symbol.kind).length >= MOST_OF_A_KIND) continue;
      tried.push(symbol.kind);
      const plan = editor.rename(symbol, name);
      tally[plan.refusal ? 'refused' : 'done']++;
      if (process.env.LOUD && plan.refusal) console.log(path, symbol.kind, symbol.name, plan.refusal.text);
      // A new name that nothing has can clash with nothing, so the only reasons lie in the old one.
      if (plan.refusal)
        expect(plan.refusal.code, plan.refusal.text).toMatch(/^(Rename(BuiltIn|Ambiguous|SkillCue)|UnknownName)$/);
      else editor.update((files = renamed(files, plan) ?? expect.fail(`Cannot move ${symbol.name}`)));
    }
    expect(resultsOf(files)).toEqual(before);
  });

  test('and nearly every name can be renamed', () => {
    expect(tally.done).toBeGreaterThan(600);
    expect(tally.refused).toBeLessThan(tally.done / 10);
  });
});

/** Renames what is at the cursor, and gives the text, or else the refusal's code. */
function rename(marked: string, name: string): string | undefined {
  const symbol = editor.symbolAt(type(marked)) ?? expect.fail('No name at the cursor');
  const plan = editor.rename(symbol, name);
  return plan.refusal?.code ?? renamed([{ name: FILE, text: marked.replace(CURSOR, '') }], plan)?.[0]?.text;
}

/** `«Old»` marks each spelling that must change, the first of which is asked about. */
function expectRenamed(marked: string, name: string): void {
  const text = marked.replace('«', CURSOR).replace(/[«»]/g, '');
  expect(rename(text, name)).toBe(marked.replace(/«[^»]*»/g, name));
}

describe('what a rename rewrites', () => {
  test('an effect: in fields, Extends and expressions, and not a tag or a comment that is spelt alike', () => {
    expectRenamed(
      `Effects:
  «Burn»: {Duration: 1, GrantedTags: State.Burn} # Burn
  Worse: {Extends: "«Burn»"}
Abilities:
  Cast:
    Condition: >
      $TARGET.hasTag(State.Burn) and
      $TARGET.stacks(«Burn») > 0
    MainActions: [{ApplyEffect: «Burn»}]`,
      '燃烧',
    );
  });

  test('an ability, where it qualifies one of its own', () => {
    expectRenamed(
      `Abilities:
  «Fire»: {Modifiers: {Fire: {Duration: 1}}}
  Other: {MainActions: [{ApplyEffect: «Fire».Fire}, {ActivateAbility: «Fire»}]}`,
      'Ice',
    );
  });

  test('an attribute and its set, also in an event’s name', () => {
    const text = `AttributeSets: {[Gun]: {<Ammo>: 3}}
Effects:
  Load:
    Duration: $[Gun].<Ammo> + $TARGET.[Gun].<Ammo> + $SELF.base(<Ammo>) + \${<Ammo>}
    AddAttributes: {[Gun].<Ammo>: 1}
    Triggers: {Event: Event.Attribute.Changed.[Gun].<Ammo>, Actions: Kill}`;
    expectRenamed(text.replace(/[[\]]/g, '').replaceAll('<', '«').replaceAll('>', '»'), 'Shells');
    expectRenamed(text.replace(/[<>]/g, '').replaceAll('[', '«').replaceAll(']', '»'), 'Rifle');
  });

  test('a tag, with those under it', () => {
    expectRenamed(
      `Effects:
  A: {Duration: 1, GrantedTags: [«Dot», «Dot».Fire, Dotted]}
  B: {Duration: 1, Triggers: {Event: Event.Tag.Added.«Dot».Fire, Actions: Kill}}`,
      'Harm.Slow',
    );
  });

  test('a unit with a Count, a variable in its own scope alone, and names in Lua', () => {
    expectRenamed(
      'Scenarios: {S: {Units: {«wolf»: {Count: 2}}, Script: {Unit: «wolf»2, AddTag: A}, Expect: $«wolf»1.alive}}',
      'dog',
    );
    expectRenamed(
      `Abilities:
  A: {Variables: {«N»: 1}, MainActions: [{SetVariable: {Name: «N», Value: $«N» + 1}}, {RunScript: 'var.«N» = eval("$«N»")'}]}
  B: {Variables: {N: 1}, Cooldown: $N}`,
      'Count',
    );
  });

  test('a file with CRLF and characters outside the basic plane', () => {
    expectRenamed('Effects:\r\n  «A»: {}\r\n  B: {Description: 🔥🔥, Extends: «A»}\r\n', 'C');
  });

  test('a skill file is renamed with its ability', () => {
    const files = [
      { name: 'skills/Zap.yaml', text: 'MainActions: [{Damage: 1}]' },
      { name: FILE, text: 'Presets: {P: {Abilities: Zap}}' },
    ];
    editor.update(files);
    expect(renamed(files, editor.rename({ kind: 'ability', name: 'Zap' }, 'Jolt'))).toEqual([
      { ...files[0], name: 'skills/Jolt.yaml' },
      { name: FILE, text: 'Presets: {P: {Abilities: Jolt}}' },
    ]);
  });

  test.each([
    ['Tags:\n  A:\n    ‸B: # why\n      C:\n    D:\n', 'Tags:\n  A:\n    D:\n  X.B: # why\n    C:\n'],
    ['Tags:\n  A: [‸B, D]\n  X: [Y]\n', 'Tags:\n  A: [D]\n  X: [Y, B]\n'],
    ['Tags:\n  A: [‸B, D]\n', 'Tags:\n  A: [D]\n  X.B: {}\n'],
    ['Tags:\n  - A: [‸B, D]\n', 'Tags:\n  - A: [D]\n  - X.B\n'],
    ['Tags: [‸A.B, A.B.C, A.D]\n', 'Tags: [X.B, X.B.C, A.D]\n'],
  ])('a tag’s declaration moves out of its parent: %j', (before, after) => {
    expect(rename(before, 'X.B')).toBe(after);
  });
});

test.each([
  ['RenameTaken', 'Effects: {‸A: {}, B: {}}', 'B'],
  ['RenameTaken', 'Tags: [‸A, B.C]', 'B'],
  ['BadTagName', 'Tags: [‸A]', 'B..C'],
  ['RenameBuiltIn', 'Effects: {A: {AddAttributes: {‸HP: 1}}}', 'Life'],
  ['RenameBuiltIn', 'Effects: {A: {Duration: 1, GrantedTags: ‸State.Stunned}}', 'Dazed'],
  ['RenameCaptures', 'Abilities: {A: {Variables: {‸N: 1}, Cooldown: $N + $LEVEL}}', 'LEVEL'],
  ['RenameCaptures', 'AttributeSets: {S: {‸Luck: 1}}\nAbilities: {A: {Cooldown: $ATK}}', 'ATK'],
  ['RenameBreaks', 'Abilities: {A: {Variables: {‸N: 1}, Cooldown: $N}}', 'two words'],
  ['RenameAmbiguous', 'Effects: {‸A: {}}\nAbilities: {A: {MainActions: {RunScript: self:stacks("A")}}}', 'B'],
  ['RenameWithErrors', 'Effects: {‸A: {}, B: {Extnds: A}}', 'C'],
])('a rename is refused with %s: %s', (code, text, name) => {
  expect(rename(text, name)).toBe(code);
});

test.each([
  ['as it is built in', '', '\nAttributeSets:\n  Core:\n    Power: 100\n'],
  ['with a value of the project’s', 'AttributeSets: {Core: {ATK: 5}}\n', 'AttributeSets: {Core: {Power: 5}}\n'],
  [
    'with only a bound',
    'AttributeSets: {Core: {ATK: {Min: 0}}}\n',
    'AttributeSets: {Core: {Power: {Min: 0, Base: 100}}}\n',
  ],
  ['in another set', 'AttributeSets: {S: {ATK: {Min: 0}}}\n', 'AttributeSets: {S: {Power: {Min: 0, Base: 100}}}\n'],
])('ATK, which no rule reads, is renamed %s, and keeps its value', (_, before, after) => {
  const ability = (name: string) => `Abilities: {A: {MainActions: [{Damage: $${name}}]}}\n`;
  expect(rename(ability('‸ATK') + before, 'Power')).toBe(ability('Power') + after);
});

test.each(['ARMOR', 'MAX_HP', 'ATTACK_SPEED', 'CAST_POINT', 'COST_SCALE'])('%s is relied on', (name) => {
  expect(rename(`Abilities: {A: {Cooldown: $‸${name}}}`, 'Mine')).toBe('RenameBuiltIn');
});
