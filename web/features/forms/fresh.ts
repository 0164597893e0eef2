/** First values for new fields, items and actions, chosen so that the project still runs wherever that can be. */
import type { ActionSchema, Expects, FieldSchema, RecordSchema, ValueShape } from '#engine';
import { inLines, isScalar, oneLine, type Fields, type Value } from '../../base/splice/flow.js';
import { isSameWord } from '../../base/splice/path.js';
import { needsLines, type Language } from './language.js';
import { starterFor } from '../../base/splice/starters.js';

const FIRST_VALUES: Partial<Record<Expects, Value>> = {
  number: 1,
  span: 1,
  any: 0,
  condition: true,
  place: [2, 2],
  units: '$SKILL_TARGET',
};

/** Undefined for what only a person can choose, such as a name. */
export function freshValue(language: Language, shape: ValueShape): Value | undefined {
  if (shape.kind === 'expression') return FIRST_VALUES[shape.expects];
  if (shape.kind === 'list' && shape.parts[0].kind === 'expression') return undefined;
  if (shape.kind === 'actions' || shape.kind === 'list') return [];
  if (shape.kind === 'map') return {};
  return shape.kind === 'record' ? freshRecord(language, language.record(shape.record)) : undefined;
}

/** Its required fields, after those in `given`. */
export function freshRecord(language: Language, record: RecordSchema, given: Fields = {}): Value {
  if (record.name === 'Timeline') return inLines({ Length: '60f', Tracks: [] });
  const starter = (['projectile', 'area'] as const).find((kind) => isSameWord(kind, record.name));
  if (starter) return inLines({ ...(starterFor(starter) as Fields) });
  const required = record.fields.filter(({ name, required }) => required && !(name in given));
  const fields = { ...given, ...Object.fromEntries(required.map((it) => [it.name, freshValue(language, it.shape)])) };
  return needsLines(record) ? inLines(fields) : oneLine(fields);
}

/** What adding a field writes at once. Other fields wait for a value. */
export function freshField(language: Language, { shape, default: fallback }: FieldSchema): Value | undefined {
  if (shape.kind === 'flag') return fallback !== 'true';
  return shape.kind === 'record' && !language.loneField(shape) ? freshValue(language, shape) : undefined;
}

/** As short as it can be written: a bare word, or its main field alone. */
export function freshAction(language: Language, action: ActionSchema): Value {
  const fields = freshRecord(language, action) as Fields;
  const given = action.fields.filter(({ name }) => fields[name] !== undefined);
  const [first] = given;
  if (!first) return action.name;
  const value = fields[first.name] ?? null;
  return { [action.name]: given.length === 1 && first.alone && isScalar(value) ? value : fields };
}
