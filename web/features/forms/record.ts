/** A record as it is written: where each field is, and which fields apply. */
import type { FieldSchema, FieldTest, RecordSchema } from '#engine';
import { remove } from '../../base/splice/operations.js';
import { isSameWord, word } from '../../base/splice/path.js';
import { fieldNamed, needsLines, type Language } from './language.js';
import type { Slot } from './slot.js';

export interface Setting {
  /** It is an effect written where it is held. */
  readonly held?: boolean;
  /** It shares its map with a record whose fields come first, as a skill file's ability does with the sections. */
  readonly beside?: RecordSchema;
}

export class Written {
  readonly schema: RecordSchema;
  readonly slot: Slot;
  readonly #setting: Setting;
  /** The field that is, or would be, written alone in place of the map. */
  readonly #alone: FieldSchema | undefined;
  readonly #slots = new Map<FieldSchema, Slot>();

  constructor(language: Language, schema: RecordSchema, slot: Slot, setting: Setting = {}) {
    this.schema = schema;
    this.slot = slot;
    this.#setting = setting;
    const [key] = slot.keys;
    const isMap = key !== undefined && !(slot.node && language.isMagnitude(slot.node) && !fieldNamed(schema, key));
    this.#alone = isMap ? undefined : schema.fields.find(({ alone }) => alone);
  }

  #isBeside(key: string): boolean {
    const { beside } = this.#setting;
    return beside !== undefined && fieldNamed(beside, key) !== undefined;
  }

  #find(field: FieldSchema): Slot {
    const { slot } = this;
    const step = word(field.name, ...field.aliases.filter((alias) => !this.#isBeside(alias)));
    const inMap = slot.child(step, needsLines(this.schema) ? 'block' : 'flow');
    if (!this.#alone) return inMap;
    const isEmpty = !slot.isGiven || (slot.node?.kind === 'map' && slot.keys.length === 0);
    const longhand = inMap.with({ node: undefined }).after(...(isEmpty ? [] : [slot.wrap(this.#alone.name)]));
    if (field !== this.#alone) return longhand;
    const node = isEmpty ? undefined : slot.node;
    return slot.with({ id: inMap.id, node, from: node?.from ?? -1, longhand, emptied: slot.set({}) });
  }

  #at(field: FieldSchema): Slot {
    const slot = this.#slots.get(field) ?? this.#find(field);
    this.#slots.set(field, slot);
    return slot;
  }

  /** Giving a field a value takes its rivals away. */
  slotOf(field: FieldSchema): Slot {
    const slot = this.#at(field);
    const paths = slot.node ? [] : this.rivalsOf(field).map(({ name, aliases }) => word(name, ...aliases));
    if (paths.length === 0) return slot;
    const inMap = field === this.#alone ? this.slot.child(word(field.name), 'flow') : slot;
    return inMap.after(...paths.map((step) => (text: string) => remove(text, [...this.slot.path, step])));
  }

  slotNamed(name: string): Slot | undefined {
    const field = fieldNamed(this.schema, name);
    return field && this.slotOf(field);
  }

  has(name: string): boolean {
    const field = fieldNamed(this.schema, name);
    return field !== undefined && this.#at(field).node !== undefined;
  }

  /** Those given that it cannot stand with. */
  rivalsOf({ name }: FieldSchema): FieldSchema[] {
    const groups = this.schema.constraints.filter(({ kind, fields }) => kind !== 'needs' && fields.includes(name));
    const isRival = (other: string) => other !== name && groups.some(({ fields }) => fields.includes(other));
    return this.schema.fields.filter((field) => isRival(field.name) && this.has(field.name));
  }

  #passes({ field: name, among, orHeld }: FieldTest): boolean {
    const field = fieldNamed(this.schema, name);
    const slot = field && this.#at(field);
    if (orHeld && this.#setting.held) return true;
    if (!slot?.isGiven || isSameWord(slot.text, 'false')) return false;
    return among.length === 0 || among.some((choice) => isSameWord(choice, slot.text));
  }

  /** For each need of this field that is not met, the fields that would meet it. */
  #needsOf(name: string): (readonly string[])[] {
    const own = this.schema.constraints.filter(({ kind, fields }) => kind === 'needs' && fields[0] === name);
    return own.map(({ fields }) => fields.slice(1)).filter((oneOf) => !oneOf.some((it) => this.has(it)));
  }

  /** Whether a field that is given cannot do without it. */
  #isNeeded({ name }: FieldSchema): boolean {
    const needs = this.schema.fields.flatMap((field) => (this.has(field.name) ? this.#needsOf(field.name) : []));
    return needs.some((oneOf) => oneOf.length === 1 && oneOf[0] === name);
  }

  applies(field: FieldSchema): boolean {
    // It may inherit what the field needs.
    if (this.has('Extends')) return true;
    const passes = (test: FieldTest) => this.#passes(test);
    // Of two fields that need each other, the first to be declared is the way in.
    const place = (name: string) => this.schema.fields.findIndex((it) => it.name === name);
    const leadsTo = (other: string) =>
      place(field.name) < place(other) && this.#needsOf(other).some((oneOf) => oneOf.includes(field.name));
    const hasNeeds = this.#needsOf(field.name).every((oneOf) => oneOf.some(leadsTo));
    return hasNeeds && (field.when.length === 0 || field.when.some(passes)) && !field.unless.some(passes);
  }

  /** A field gets a row if it is written, or cannot be done without, or is the main one. */
  isShown(field: FieldSchema): boolean {
    if (this.has(field.name) || this.#isNeeded(field)) return true;
    return (field.required || field.alone) && this.applies(field) && this.rivalsOf(field).length === 0;
  }

  /** Alternatives of which one must be chosen, and none is. */
  get unchosen(): FieldSchema[] {
    const open = this.schema.constraints.filter(
      ({ kind, fields }) => kind === 'exactlyOne' && !fields.some((name) => this.has(name)),
    );
    return this.schema.fields.filter(({ name }) => open.some(({ fields }) => fields.includes(name)));
  }

  /** Keys that are no field. */
  get strangers(): string[] {
    return this.#alone ? [] : this.slot.keys.filter((key) => !fieldNamed(this.schema, key) && !this.#isBeside(key));
  }
}
