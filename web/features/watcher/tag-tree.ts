import type { TagGrant } from '#engine';
import { groupBy } from '../../base/group-by.js';

export interface TagNode {
  readonly tag: string;
  /** The parts of the tag that the lines above have not shown. */
  readonly parts: readonly string[];
  readonly depth: number;
  /** Its own grants and those of every tag under it. */
  readonly count: number;
  readonly grants: readonly TagGrant[];
}

/** The tree as lines, parents first. A parent with one child and no grant of its own shares that child's line. */
export function tagTree(grants: readonly TagGrant[], prefix: readonly string[] = [], depth = 0): TagNode[] {
  const partsOf = (grant: TagGrant) => grant.tag.split('.');
  const branches = groupBy(grants, (grant) => partsOf(grant)[prefix.length]);
  return [...branches.values()].flatMap((branch) => {
    const path = commonStart(branch.map(partsOf));
    const tag = path.join('.');
    const own = branch.filter((grant) => grant.tag === tag);
    const below = branch.filter((grant) => grant.tag !== tag);
    const node = { tag, parts: path.slice(prefix.length), depth, count: branch.length, grants: own };
    return [node, ...tagTree(below, path, depth + 1)];
  });
}

function commonStart([first = [], ...others]: readonly string[][]): string[] {
  const parting = first.findIndex((part, index) => others.some((other) => other[index] !== part));
  return parting < 0 ? first : first.slice(0, parting);
}
