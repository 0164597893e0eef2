/** `Map.groupBy`, which Safari has from 17.4. */
export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item, index: number) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    if (groups.get(key)?.push(item) === undefined) groups.set(key, [item]);
  });
  return groups;
}
