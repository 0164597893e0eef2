import type { OutlineEntry } from '#engine';

/** Without the ability or the set that it belongs to. */
export function ownName({ name, owner }: Pick<OutlineEntry, 'name' | 'owner'>): string {
  return owner ? name.slice(owner.length + 1) : name;
}
