/** Takes an entry out of its collection. In a block collection, its comments go with it. */
import { lineEnd, startsLine, topOf } from './lines.js';
import { checked } from './meaning.js';
import { applySplices, insertion, type Splice } from './splice.js';
import type { Entry, Tree } from './tree.js';

const deletion = (from: number, to: number): Splice => ({ from, to, insert: '' });

export function cut(tree: Tree, chain: readonly Entry[]): string | null {
  const [holder, entry] = chain.slice(-2);
  if (!holder || !entry) return null;
  const { text } = tree;
  const splices = entry.inFlow ? cutInline(text, holder, entry) : cutLines(text, holder, entry, chain.length === 2);
  return checked(tree, chain, applySplices(text, splices), () => []);
}

function neighboursOf(holder: Entry, entry: Entry): [Entry | undefined, Entry | undefined] {
  const { entries } = holder.value;
  const index = entries.indexOf(entry);
  return [entries[index - 1], entries[index + 1]];
}

function cutInline(text: string, holder: Entry, entry: Entry): Splice[] {
  const [before, after] = neighboursOf(holder, entry);
  const isClear = (from: number, to: number) => !text.slice(from, to).includes('#');
  if (after && isClear(entry.to, after.from)) return [deletion(entry.from, after.from)];
  if (before && !after && isClear(before.to, entry.from)) return [deletion(before.to, entry.to)];
  const toComma = /^(?:\s|#.*\n)*,/.exec(text.slice(entry.to, holder.to))?.[0].length;
  const comma = toComma === undefined ? [] : [deletion(entry.to + toComma - 1, entry.to + toComma)];
  return [deletion(entry.from, entry.to), ...comma];
}

function cutLines(text: string, holder: Entry, entry: Entry, isRoot: boolean): Splice[] {
  const [before, after] = neighboursOf(holder, entry);
  const end = lineEnd(text, entry.to);
  const isOnly = !before && !after && !isRoot;
  const empty = entry.key ? '{}' : '[]';
  if (!startsLine(text, entry.from)) {
    if (isOnly) return [{ from: entry.from, to: end, insert: empty }];
    const followsAtOnce = after && text.slice(end, after.from).trim() === '';
    return [followsAtOnce ? deletion(entry.from, after.from) : deletion(holder.head, end)];
  }
  const top = topOf(text, entry);
  if (isOnly) {
    const anchor = holder.value.anchor ? (/^ *&\S+/.exec(text.slice(holder.head, top))?.[0].length ?? 0) : 0;
    return [insertion(holder.head + anchor, ` ${empty}`), deletion(top, end + 1)];
  }
  // Of the blank lines on its two sides, one is enough.
  const [blankAbove, blankBelow] = [text[top - 2] === '\n', text[end + 1] === '\n'];
  if (before && blankAbove && (blankBelow || !after)) return [deletion(top - 1, end + 1)];
  return [deletion(top, end + (!before && blankBelow ? 2 : 1))];
}
