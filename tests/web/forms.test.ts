/** What the forms believe of the language, held against what the loader does. */
import { describe, expect, test } from 'vitest';
import { loadEngine, type FieldSchema, type ValueShape } from '#engine';
import { freshAction, freshValue } from '../../web/features/forms/fresh.js';
import { fieldNamed, Language } from '../../web/features/forms/language.js';
import { Written } from '../../web/features/forms/record.js';
import { Slot } from '../../web/features/forms/slot.js';
import { starterFor } from '../../web/base/splice/starters.js';
import { homeOf, NEW_KINDS } from '../../web/features/forms/subjects.js';
import { framesIn, shifted, timeLike } from '../../web/features/forms/timeline/tracks.js';
import { nudged } from '../../web/base/splice/typed.js';
import { flow, type Value } from '../../web/base/splice/flow.js';
import { setValue } from '../../web/base/splice/operations.js';
import { nothingAt, parse } from '../../web/base/splice/tree.js';

const engine = await loadEngine();
const language = new Language(engine.schema());
const workspace = engine.workspace();

function errorsIn(text: string | null): string[] {
  const project = workspace.load([
    { name: 'a.yaml', text: text ?? 'refused' },
    { name: 'b.yaml', text: '{Effects: {Other: {Duration: 1, GrantedTags: T}}, Abilities: {Other: {}}}' },
  ]);
  project.dispose();
  return project.info.diagnostics.flatMap(({ severity, message }) => (severity === 'error' ? message.code : []));
}

function writtenAt(text: string, record: string, ...path: string[]): Written {
  const root = Slot.root(parse(text).documents[0]?.value ?? nothingAt(0));
  const slot = path.reduce((above, step) => above.child(step), root);
  return new Written(language, language.action(record) ?? language.record(record), slot);
}

function slotOf(written: Written, name: string): Slot {
  return written.slotOf(fieldNamed(written.schema, name) as FieldSchema);
}

/** A value that is not empty, so that the loader takes its field as given. */
function example(shape: ValueShape): Value {
  switch (shape.kind) {
    case 'flag':
      return true;
    case 'choice':
      return shape.choices.at(-1) ?? '';
    case 'actions':
      return ['EndAbility'];
    case 'list':
      return [example(shape.parts[0])];
    case 'either':
      return example(shape.parts[0]);
    case 'map':
      return { ATK: example(shape.parts[1]) };
    case 'record': {
      const needed = language.record(shape.record).fields.filter((it) => it.required || it.alone);
      return Object.fromEntries(needed.map((field) => [field.name, example(field.shape)]));
    }
    case 'name':
      return shape.names === 'attribute' ? 'ATK' : 'Other';
    default:
      return shape.kind === 'expression' && shape.expects === 'team' ? '$ALL' : (freshValue(language, shape) ?? 'A');
  }
}

const EFFECT = ['Effects', 'E'];
const PROJECTILE = ['Abilities', 'A', 'Projectiles', 'P'];
const MISPLACED = ['OnlyForLasting', 'OnlyForInstant', 'NeedsStacking', 'FieldNeeds', 'FieldsConflict'];

test.each<[string, string[], Value]>([
  ['Effect', EFFECT, {}],
  ['Effect', EFFECT, { Duration: 1 }],
  ['Effect', EFFECT, { DurationPolicy: 'Infinite' }],
  ['Effect', EFFECT, { Duration: 1, Period: 1, Stacking: 'Refresh' }],
  ['Stacking', [...EFFECT, 'Stacking'], {}],
  ['Stacking', [...EFFECT, 'Stacking'], 'Refresh'],
  ['Stacking', [...EFFECT, 'Stacking'], { LimitCount: 2, DurationRefreshPolicy: 'Extend' }],
  ['Projectile', PROJECTILE, { MoveSpeed: 1 }],
  ['Projectile', PROJECTILE, { MoveSpeed: 1, ProjectileType: 'directional' }],
  ['Ability', ['Abilities', 'A'], { Toggle: true }],
  ['Ability', ['Abilities', 'A'], { Recastable: true, Cooldown: 'Other' }],
])('a field of %s is offered just where the loader takes it: %j %j', (record, path, body) => {
  const text = setValue(record === 'Stacking' ? 'Effects: {E: {Duration: 1}}' : '', path, body) ?? '';
  const written = writtenAt(text, record, ...path);
  // These two change which others apply.
  const tried = written.schema.fields.filter(({ name }) => !written.has(name) && name !== 'Type' && name !== 'Extends');
  expect(errorsIn(text)).toEqual([]);
  for (const field of tried) {
    const errors = errorsIn(written.slotOf(field).set(example(field.shape))(text));
    const isTaken = !errors.some((code) => MISPLACED.includes(code));
    expect(written.applies(field), `${field.name}: ${errors.join()}`).toBe(isTaken);
  }
});

test('every field has a shape, and every record that one names exists', () => {
  const { records, actions } = language.schema;
  const partsOf = (shape: ValueShape): ValueShape[] => [
    shape,
    ...('parts' in shape ? shape.parts.flatMap(partsOf) : []),
  ];
  const fields = [...records, ...actions].flatMap((record) => record.fields);
  expect(fields.filter(({ name, shape }) => shape.kind === 'any' && name !== 'Lesson')).toEqual([]);
  const named = fields.flatMap(({ shape }) => partsOf(shape).flatMap((it) => ('record' in it ? [it.record] : [])));
  for (const name of named) expect(records.filter((record) => record.name === name)).toHaveLength(1);
});

test.each(NEW_KINDS)('a new %s loads', (kind) => {
  const section = homeOf(language.file.fields, kind)?.name ?? '';
  expect(errorsIn(setValue('', [section, 'New'], starterFor(kind)))).toEqual([]);
});

test('a new action loads, or lacks only what a person must choose', () => {
  const lacking = ['MissingField', 'MissingOneOf', 'UnknownDamageEntry', 'LoopNeverEnds', 'LoopNeverStarts'];
  for (const action of language.schema.actions) {
    const errors = errorsIn(`MainActions: ${flow([freshAction(language, action)])}`);
    expect(
      errors.filter((code) => !lacking.includes(code)),
      action.name,
    ).toEqual([]);
  }
});

describe('shorthands', () => {
  test.each<[string, string, string, Value, string]>([
    ['Damage', 'A: 5 # c', 'Amount', 6, 'A: 6 # c'],
    ['Damage', 'A: 5 # c', 'Type', 'PURE', 'A: {Amount: 5, Type: PURE} # c'],
    ['Damage', 'A: {Curve: {1: 2}}', 'When', true, 'A: {Amount: {Curve: {1: 2}}, When: true}'],
    ['Damage', 'A: {amount: 5}', 'Amount', 6, 'A: {amount: 6}'],
    ['ApplyEffect', 'A: {ModifierName: B}', 'Effect', 'C', 'A: {ModifierName: C}'],
    ['ApplyEffect', 'A: B', 'Effect', { Duration: 1 }, 'A: {Effect: {Duration: 1}}'],
    ['Catcher', 'A: Self', 'Circle', { Radius: 2 }, 'A: {Circle: {Radius: 2}}'],
    ['Catcher', 'A: {Circle: 2, Team: $ALL}', 'Unit', 'Self', 'A: {Unit: Self}'],
  ])('in %s, %j takes a new %s', (record, before, field, value, after) => {
    expect(slotOf(writtenAt(before, record, 'A'), field).set(value)(before)).toBe(after);
  });
});

test('a time keeps its unit where that is exact', () => {
  expect(['12f', '0.2', '0.2s', '200ms', '$X'].map((text) => framesIn(text, 60))).toEqual([12, 12, 12, 12, undefined]);
  expect(['1f', '0.2', '200ms', '0'].map((old) => timeLike(old, 15, 60).text)).toEqual(['15f', '0.25', '250ms', '15f']);
  expect(timeLike('0.2', 13, 60).text).toBe('13f');
});

test('a clip stays on its timeline, and keeps a frame', () => {
  const clip = { from: 10, to: 20 };
  expect(shifted(clip, 'whole', -99, 60)).toEqual({ from: 0, to: 10 });
  expect(shifted(clip, 'whole', 99, 60)).toEqual({ from: 50, to: 60 });
  expect(shifted(clip, 'from', 99, 60)).toEqual({ from: 19, to: 20 });
  expect(shifted(clip, 'to', -99, 60)).toEqual({ from: 10, to: 11 });
});

test('a number is nudged by its last digit', () => {
  expect([nudged('0.30', 1), nudged('10% * $A', -2), nudged('-0.1', -1)]).toEqual(['0.31', '8% * $A', '-0.2']);
});
