/** The lines around an entry: its indent, and the comments that belong to it. */
import type { Entry, Node } from './tree.js';

export function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
}

/** At the line break. */
export function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}

export function columnOf(text: string, at: number): number {
  return at - lineStart(text, at);
}

export function startsLine(text: string, at: number): boolean {
  return text.slice(lineStart(text, at), at).trim() === '';
}

/** The start of the comment lines just above an entry, at its own indent. Those that open the file are the file's. */
export function topOf(text: string, entry: Entry): number {
  if (!startsLine(text, entry.from)) return entry.from;
  const own = lineStart(text, entry.from);
  const comment = `${text.slice(own, entry.from)}#`;
  let top = own;
  while (top > 0 && text.startsWith(comment, lineStart(text, top - 1))) top = lineStart(text, top - 1);
  return top === 0 ? own : top;
}

/** An entry of a block collection with its comments, as it would be written at the left margin. */
export function linesOf(text: string, entry: Entry): string[] {
  const margin = new RegExp(`^ {0,${columnOf(text, entry.from)}}`);
  const lines = text.slice(topOf(text, entry), lineEnd(text, entry.to)).split('\n');
  return lines.map((line) => line.replace(margin, ''));
}

/** Every scalar and alias under a node, keys included, in the order written. */
function leavesOf(node: Node): Node[] {
  if (node.kind !== 'map' && node.kind !== 'list') return [node];
  return node.entries.flatMap(({ key, value }) => [...(key ? leavesOf(key) : []), ...leavesOf(value)]);
}

/** The comments in a stretch of text that holds this entry. */
export function commentsIn(text: string, from: number, to: number, { key, value }: Entry): string[] {
  const leaves = [...(key ? [key] : []), ...leavesOf(value)].filter((leaf) => leaf.to > leaf.from);
  const starts = [from, ...leaves.map((leaf) => leaf.to)];
  return starts.flatMap((start, at) => text.slice(start, leaves[at]?.from ?? to).match(/#.*/g) ?? []);
}

/** Lets an edit count on `\n` line ends and a last one, and gives the file its own ways back afterwards. */
export function withPlainLines(text: string, edit: (text: string) => string | null): string | null {
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const isCrlf = text.includes('\r\n') && !/(?<!\r)\n/.test(text);
  const plain = (isCrlf ? text.replaceAll('\r\n', '\n') : text).slice(mark.length);
  const isOpen = plain !== '' && !plain.endsWith('\n');
  const edited = edit(isOpen ? `${plain}\n` : plain);
  if (edited === null) return null;
  const ended = isOpen ? edited.replace(/\n$/, '') : edited;
  return mark + (isCrlf ? ended.replaceAll('\n', '\r\n') : ended);
}
