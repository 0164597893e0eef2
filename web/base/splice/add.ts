/** Puts an entry into a collection, in that collection's own style. */
import type { Spot } from './find.js';
import { indented } from './flow.js';
import { columnOf, lineEnd, lineStart, startsLine, topOf } from './lines.js';
import { checked } from './meaning.js';
import type { Piece } from './piece.js';
import { applySplices, insertion, type Splice } from './splice.js';
import type { Entry, Tree } from './tree.js';

/** How to write a collection that has no entries yet. Inside `[ ]` or `{ }` there is no choice. */
export type Style = 'block' | 'flow';

/** Adds `piece` before entry number `index` of the collection at `spot`, or at its end. */
export function add(tree: Tree, { chain, entry }: Spot, index: number, piece: Piece, style: Style): string | null {
  const { text } = tree;
  const { entries, flow, kind } = entry.value;
  const wantedKind = piece.line[0] === null ? 'list' : 'map';
  if (kind === 'scalar' || kind === 'alias' || (entries.length > 0 && kind !== wantedKind)) return null;
  const isRoot = chain.length === 1;
  const isBare = entries.length === 0 && !text.slice(entry.value.from, entry.value.to).includes('#');
  const inLines = isBare ? !entry.inFlow && (style === 'block' || isRoot) : !flow;
  let splices: Splice[];
  if (!inLines) splices = [...commentsAbove(text, entry, piece), addInline(text, entry, index, piece)];
  else if (isBare) splices = startBlock(text, entry, isRoot, piece);
  else splices = [addLines(text, entries, index, piece, isRoot)];
  return checked(tree, chain, applySplices(text, splices), ([key, old]) => [
    [key, Array.isArray(old) ? old.toSpliced(index, 0, piece.line) : old],
  ]);
}

function commentsAbove(text: string, holder: Entry, { comments }: Piece): Splice[] {
  const start = lineStart(text, holder.from);
  const indent = /^ */.exec(text.slice(start, holder.from))?.[0] ?? '';
  return comments.map((comment) => insertion(start, `${indent}${comment}\n`));
}

/** Gives a value to `key:`, `key: ~` or the bare `{key}`, or replaces the one that is there on one line. */
export function fill(text: string, { value, head, key }: Entry, inline: string): Splice {
  if (value.to > value.from) return { from: value.from, to: value.to, insert: inline };
  return insertion(head, `${key && text[head - 1] !== ':' ? ':' : ''} ${inline}`);
}

function addInline(text: string, holder: Entry, index: number, { inline, line }: Piece): Splice {
  const { entries, kind, from, to } = holder.value;
  const [next, last] = [entries[index], entries.at(-1)];
  if (last) {
    const neighbour = next ?? last;
    const ownLine = startsLine(text, neighbour.from) && !text.slice(last.to, to).includes('#');
    const separator = ownLine ? `,\n${' '.repeat(columnOf(text, neighbour.from))}` : ', ';
    if (next) return insertion(next.from, inline + separator);
    return insertion(last.to, (text[last.to - 1] === ':' ? ' ' : '') + separator + inline);
  }
  if (kind === (line[0] === null ? 'list' : 'map')) return insertion(from + 1, inline);
  return fill(text, holder, line[0] === null ? `[${inline}]` : `{${inline}}`);
}

function startBlock(text: string, holder: Entry, isRoot: boolean, { lines }: Piece): Splice[] {
  const { from, to, anchor } = holder.value;
  if (isRoot) return [{ from, to, insert: lines.join('\n') + (to > from ? '' : '\n') }];
  const body = indented(lines, columnOf(text, holder.from) + 2).join('\n');
  const end = lineEnd(text, holder.to);
  if (!holder.key && !anchor && end === holder.to)
    return [{ from: holder.head, to: end, insert: ` ${body.trimStart()}` }];
  const emptied = { from: to > from ? text.slice(0, from).trimEnd().length : to, to, insert: '' };
  return [emptied, insertion(end, `\n${body}`)];
}

function addLines(text: string, entries: readonly Entry[], index: number, { lines }: Piece, isRoot: boolean): Splice {
  const [next, last] = [entries[index], entries.at(-1)];
  const column = columnOf(text, entries[0]?.from ?? 0);
  const body = indented(lines, column).join('\n');
  const gap = isSpacedOut(text, entries) || (isRoot && lines.length > 1) ? '\n' : '';
  if (!next) return insertion(lineEnd(text, last?.to ?? 0), `\n${gap}${body}`);
  if (startsLine(text, next.from)) return insertion(topOf(text, next), `${body}\n${gap}`);
  return insertion(next.from, `${body.trimStart()}\n${' '.repeat(column)}`);
}

/** Whether a blank line stands between every two entries. */
function isSpacedOut(text: string, entries: readonly Entry[]): boolean {
  const gaps = entries.slice(1).map(({ from }, at) => text.slice(entries[at]?.to, from));
  return gaps.length > 0 && gaps.every((gap) => gap.includes('\n\n'));
}
