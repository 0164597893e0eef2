/** The entries of a map of names, which may also be written as a list of maps or of bare names. */
import type { Edit, Slot } from './slot.js';
import { readTyped } from '../../base/splice/typed.js';

export interface MapEntry {
  readonly name: string;
  readonly value: Slot;
  readonly remove: Edit;
  readonly rename: (name: string) => Edit;
}

function entriesIn(map: Slot, isItem: boolean, valueOptional: boolean): MapEntry[] {
  return map.keys.map((name) => {
    const entry = map.child(name);
    const isAlone = isItem && map.keys.length === 1;
    const remove = isAlone ? map.clear() : entry.clear();
    const withoutValue = isAlone ? map.set(readTyped(name)) : entry.set(null);
    const value = entry.with({ emptied: valueOptional ? withoutValue : remove });
    return { name, value, remove, rename: (to) => value.rename(to) };
  });
}

export function mapEntries(slot: Slot, valueOptional: boolean): MapEntry[] {
  if (slot.node?.kind === 'map') return entriesIn(slot, false, valueOptional);
  return slot.items.flatMap((item) => {
    if (item.node?.kind !== 'scalar') return entriesIn(item, true, valueOptional);
    const value = item.after(item.set({})).child(item.text, 'flow');
    return [{ name: item.text, value, remove: item.clear(), rename: (to) => item.set(readTyped(to)) }];
  });
}
