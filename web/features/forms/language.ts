/** Looks things up in the engine's schema, which is all that the forms know of fields and actions. */
import type { ActionSchema, FieldSchema, LanguageSchema, RecordSchema, ValueShape } from '#engine';
import { isSameWord } from '../../base/splice/path.js';
import type { Node } from '../../base/splice/tree.js';

const NO_RECORD: RecordSchema = { name: '', help: '', fields: [], constraints: [] };

function answersTo(named: Pick<FieldSchema, 'name' | 'aliases'>, key: string): boolean {
  return [named.name, ...named.aliases].some((spelling) => isSameWord(spelling, key));
}

export function fieldNamed(record: RecordSchema, key: string): FieldSchema | undefined {
  return record.fields.find((field) => answersTo(field, key));
}

/** `DurationRefreshPolicy` gives `Duration refresh policy`, which the engine would read too. */
export function spaced(name: string): string {
  return name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

export class Language {
  readonly schema: LanguageSchema;

  constructor(schema: LanguageSchema) {
    this.schema = schema;
  }

  get file(): RecordSchema {
    return this.schema.records[0] ?? NO_RECORD;
  }

  record(name: string): RecordSchema {
    return this.schema.records.find((record) => record.name === name) ?? NO_RECORD;
  }

  action(name: string): ActionSchema | undefined {
    return this.schema.actions.find((action) => answersTo(action, name));
  }

  /** `{Curve: …}` and its like are one number, though they are maps. */
  isMagnitude({ kind, entries }: Node): boolean {
    const key = kind === 'map' && entries.length === 1 ? entries[0]?.key?.text : undefined;
    return key !== undefined && fieldNamed(this.record('Magnitude'), key) !== undefined;
  }

  /** A record of one field, such as an icon, is edited as that field. */
  loneField(shape: ValueShape): FieldSchema | undefined {
    const fields = shape.kind === 'record' ? this.record(shape.record).fields : [];
    return fields.length === 1 ? fields[0] : undefined;
  }

  /** Whether it is a sequence, or a list of things that hold one. */
  holdsActions(shape: ValueShape): boolean {
    const item = shape.kind === 'list' ? shape.parts[0] : undefined;
    const fields = item?.kind === 'record' ? this.record(item.record).fields : [];
    return shape.kind === 'actions' || fields.some((field) => field.shape.kind === 'actions');
  }
}

/** Whether its map tends to outgrow one line. */
export function needsLines({ fields, constraints }: RecordSchema): boolean {
  const isAlternative = (name: string) =>
    constraints.some((it) => it.kind === 'exactlyOne' && it.fields.includes(name));
  return fields.some(
    ({ name, shape }) =>
      shape.kind === 'lua' ||
      (shape.kind === 'actions' && !isAlternative(name)) ||
      (shape.kind === 'list' && shape.parts[0].kind === 'record'),
  );
}
