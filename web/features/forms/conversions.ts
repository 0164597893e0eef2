/** The other ways in which a value could be written, for its row's menu. */
import type { FieldSchema, ValueShape } from '#engine';
import { inLines, Typed } from '../../base/splice/flow.js';
import type { Form } from './form.svelte.js';
import { fieldNamed } from './language.js';
import { definitionNamed } from './names.js';
import { inTurn, type Edit, type Slot } from './slot.js';
import { valueOf } from '../../base/splice/typed.js';
import { words } from './words.js';

export interface Conversion {
  readonly label: string;
  readonly edit: Edit;
  /** The row then shows the other of its two shapes, or the usual one. */
  readonly other?: boolean;
}

/** Whether what is written is the second of a field's two shapes. */
export function isOther(form: Form, [usual, other]: readonly [ValueShape, ValueShape], slot: Slot): boolean {
  const { node } = slot;
  if (node?.kind !== 'map') return usual.kind === 'map' && node?.kind === 'scalar';
  if (usual.kind !== 'map') return !form.language.isMagnitude(node);
  const record = form.language.record(other.kind === 'name' ? (other.record ?? '') : '');
  return slot.keys.some((key) => fieldNamed(record, key) && !definitionNamed(form, 'attribute', key));
}

export function numberConversions(shape: ValueShape, slot: Slot, fallback = ''): Conversion[] {
  if (shape.kind !== 'expression' || !['number', 'span', 'any'].includes(shape.expects)) return [];
  if (slot.node?.kind === 'list' || slot.node?.kind === 'map') {
    const first = slot.node.kind === 'list' ? slot.items[0]?.node : undefined;
    return [{ label: words.convert.oneValue, edit: slot.set(first ? valueOf(first) : 1) }];
  }
  const value = new Typed(slot.text || fallback || '1');
  return [
    { label: words.convert.byLevel, edit: slot.set([value, value, value]) },
    { label: words.convert.curve, edit: slot.set({ Curve: { 1: value, 10: value } }) },
  ];
}

/** Spells out a parameter that has only its default. */
export function typedConversion(slot: Slot): Conversion {
  return { label: words.convert.typed, edit: slot.isGiven ? slot.wrap('Default') : slot.set({ Type: 'Number' }) };
}

function ofEither(field: FieldSchema, other: ValueShape, slot: Slot, showsOther: boolean): Conversion[] {
  if (showsOther) return [{ label: words.convert.plain, edit: slot.clear(), other: false }];
  if (other.kind === 'map') {
    const typed = Object.fromEntries(slot.items.map(({ text }) => [text, { Type: 'Number' }]));
    return [{ label: words.convert.typed, edit: slot.set(inLines(typed)), other: true }];
  }
  if (other.kind !== 'record') return [{ label: words.convert.effect, edit: slot.clear(), other: true }];
  const part = field.name.endsWith('RequiredTags') ? 'All' : 'Any';
  return [{ label: words.convert.query, edit: slot.isGiven ? slot.wrap(part) : inTurn(), other: true }];
}

/** Whether it is a tag, in whose place a query may stand. */
export function takesQueries(item: ValueShape): boolean {
  return item.kind === 'name' && item.names === 'tag' && item.record !== undefined;
}

/** `shown` is the shape that the row has now. */
export function conversionsOf(field: FieldSchema, shown: ValueShape, slot: Slot): Conversion[] {
  const { shape } = field;
  const found = shape.kind === 'either' ? ofEither(field, shape.parts[1], slot, shown === shape.parts[1]) : [];
  found.unshift(...numberConversions(shown, slot, field.default));
  if (shown.kind === 'name' && shown.record !== undefined) {
    const inPlace = { label: words.convert.inPlace, edit: slot.set(inLines({ Modifiers: [] })) };
    found.unshift(slot.node?.kind === 'map' ? { label: words.convert.byName, edit: slot.clear() } : inPlace);
  }
  if (shown.kind === 'list' && takesQueries(shown.parts[0]))
    found.push({ label: words.convert.innerQuery, edit: slot.append('flow', { Any: [] }) });
  return found;
}
