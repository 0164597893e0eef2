import { expect, test } from 'vitest';
import type { TagGrant } from '#engine';
import { tagTree } from '../../web/features/watcher/tag-tree.js';

const grant = (tag: string): TagGrant => ({ tag, kind: 'fixed', name: '', source: null, event: null, place: null });

test('parents count their children, and a lone child shares its parent’s line', () => {
  const tags = ['Class.Mage', 'State.Debuff', 'State.Debuff.Burn', 'State.Debuff.Burn', 'State.Debuffer'];
  const lines = tagTree(tags.map(grant)).map(({ depth, parts, count, grants }) => [
    depth,
    parts.join('.'),
    count,
    grants.length,
  ]);
  expect(lines).toEqual([
    [0, 'Class.Mage', 1, 1],
    [0, 'State', 4, 0],
    [1, 'Debuff', 3, 1],
    [2, 'Burn', 2, 2],
    [1, 'Debuffer', 1, 1],
  ]);
});
