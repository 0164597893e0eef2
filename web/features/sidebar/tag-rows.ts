/** The tag tree, laid out as rows. */
import type { OutlineEntry } from '#engine';

export interface TagRow {
  readonly entry: OutlineEntry;
  readonly leaf: string;
  readonly depth: number;
  /** These take in the tags under it. */
  grants: number;
  tests: number;
  hasChildren: boolean;
}

export const parentOf = (tag: string) => tag.slice(0, Math.max(0, tag.lastIndexOf('.')));
export const leafOf = (tag: string) => tag.slice(tag.lastIndexOf('.') + 1);
export const isInTree = (tag: string, root: string) => `${tag}.`.startsWith(`${root}.`);

/** The tags that are wanted, each under its parents. */
export function tagRows(tags: readonly OutlineEntry[], isWanted: (tag: OutlineEntry) => boolean): TagRow[] {
  const rows = new Map<string, TagRow>();
  for (const entry of tags) {
    const depth = entry.name.split('.').length - 1;
    rows.set(entry.name, {
      entry,
      leaf: leafOf(entry.name),
      depth,
      grants: 0,
      tests: 0,
      hasChildren: false,
    });
  }
  const shown = new Set<TagRow>();
  for (const tag of tags) {
    for (let row = rows.get(tag.name); row; row = rows.get(parentOf(row.entry.name))) {
      row.grants += tag.grants;
      row.tests += tag.tests;
      if (!isWanted(tag)) continue;
      row.hasChildren ||= row.entry !== tag;
      shown.add(row);
    }
  }
  // A dot must sort before every other character, for children to follow their parent.
  const key = ({ entry }: TagRow) => entry.name.replaceAll('.', '\0');
  return [...shown].sort((a, b) => (key(a) < key(b) ? -1 : 1));
}
