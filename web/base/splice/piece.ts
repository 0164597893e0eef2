/** An entry that is ready to be written into a collection of either style. */
import { block, flow, keyText, scalar, Typed, type Value } from './flow.js';
import { commentsIn, lineEnd, linesOf, topOf } from './lines.js';
import { lineOf, meaningOfValue, type Line } from './meaning.js';
import type { Entry, Node } from './tree.js';

export interface Piece {
  readonly line: Line;
  /** For a block collection, at the left margin. */
  readonly lines: readonly string[];
  /** For a flow collection. */
  readonly inline: string;
  /** Those of `lines` that `inline` has no room for. */
  readonly comments: readonly string[];
}

const keyed = (key: string | null) => (key === null ? '' : `${keyText(key, true)}: `);

export function pieceOf(key: string | null, value: Value, open = false): Piece {
  const line = [key, meaningOfValue(value)] as const;
  return { line, lines: block(key, value, open), inline: keyed(key) + flow(value), comments: [] };
}

/** A node on one line, with its scalars as they were written wherever that is safe. */
export function inlineOf(text: string, node: Node): string {
  const anchor = node.anchor ? `&${node.anchor} ` : '';
  const written = text.slice(node.from, node.to);
  if (node.kind === 'nothing' || node.kind === 'alias') return anchor + (written || '~');
  if (node.kind === 'scalar') return anchor + (/^["'].*$/.test(written) ? written : scalar(new Typed(node.text), true));
  if (/^[[{].*$/.test(written) && node.flow) return anchor + written;
  const entries = node.entries.map((entry) => inlineEntry(text, entry)).join(', ');
  return anchor + (node.kind === 'list' ? `[${entries}]` : `{${entries}}`);
}

function inlineEntry(text: string, { key, value }: Entry): string {
  return (key ? `${inlineOf(text, key)}: ` : '') + inlineOf(text, value);
}

/** A copy of what is written. */
export function pieceAt(text: string, entry: Entry): Piece {
  const inline = inlineEntry(text, entry);
  const [from, to] = entry.inFlow ? [entry.from, entry.to] : [topOf(text, entry), lineEnd(text, entry.to)];
  const comments = commentsIn(text, from, to, entry);
  const lines = entry.inFlow ? [...comments, entry.key ? inline : `- ${inline}`] : linesOf(text, entry);
  return { line: lineOf(entry), lines, inline, comments };
}
