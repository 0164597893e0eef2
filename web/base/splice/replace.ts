/** Changes an entry's value where it stands. */
import { fill } from './add.js';
import type { Spot } from './find.js';
import { block, flow, indented, isList, isScalar, keyText, pairsOf, scalar, textOf, type Value } from './flow.js';
import { columnOf, lineEnd } from './lines.js';
import { checked, meaningOfValue } from './meaning.js';
import { inlineOf } from './piece.js';
import { applySplices, insertion, type Splice } from './splice.js';
import type { Entry, Node, Tree } from './tree.js';

const isOnOneLine = (text: string, { head, to }: Entry) => !text.slice(head, to).includes('\n');

export function replace(tree: Tree, { chain, entry }: Spot, value: Value): string | null {
  const after = applySplices(tree.text, rewrites(tree.text, entry, value));
  return checked(tree, chain, after, ([key]) => [[key, meaningOfValue(value)]]);
}

/** The entries of a collection that has the same keys or length as `value`, each with its new value. */
function counterparts({ entries, kind }: Node, value: Value): [Entry, Value][] | null {
  if (isScalar(value) || kind !== (isList(value) ? 'list' : 'map')) return null;
  const pairs = pairsOf(value);
  const alike = pairs.length === entries.length && pairs.every(([key], at) => key === (entries[at]?.key?.text ?? null));
  return alike ? entries.map((entry, at) => [entry, pairs[at]?.[1] ?? null]) : null;
}

function rewrites(text: string, entry: Entry, value: Value): Splice[] {
  const old = entry.value;
  const parts = counterparts(old, value);
  if (parts) return parts.flatMap(([part, item]) => rewrites(text, part, item));
  if (isScalar(value) && value !== null && old.kind === 'scalar' && old.text === textOf(value)) return [];
  if (entry.inFlow) return [fill(text, entry, flow(value))];
  // Written under a stand-in key, which is then dropped.
  const [first = '', ...rest] = block(entry.key && 'k', value);
  const inline = first.slice(entry.key ? 2 : 1);
  const below = rest.length > 0 ? `\n${indented(rest, columnOf(text, entry.from)).join('\n')}` : '';
  if (!isOnOneLine(text, entry)) return [{ from: entry.head, to: lineEnd(text, entry.to), insert: inline + below }];
  if (!below)
    return [fill(text, entry, isScalar(value) ? likeOld(text, old, scalar(value, false)) : inline.trimStart())];
  return [{ from: entry.head, to: entry.to, insert: inline }, insertion(lineEnd(text, entry.to), below)];
}

/** A value that was in quotes stays in the same ones. */
function likeOld(text: string, old: Node, written: string): string {
  const quote = old.kind === 'scalar' ? text[old.from] : '';
  const bare = written.replace(/^"(.*)"$/, '$1');
  const keeps = (quote === '"' || quote === "'") && !/["'\\]|^[-\d.]+$|^(?:true|false|null)$/.test(bare);
  return keeps ? quote + bare + quote : written;
}

/** Makes a value the one entry of a new map under `key`, or with no key, of a new list. */
export function enclose(tree: Tree, { chain, entry }: Spot, key: string | null): string | null {
  const { text } = tree;
  const { value } = entry;
  const isAction = key === null && value.kind === 'map' && !value.flow;
  const splice =
    entry.inFlow || (isOnOneLine(text, entry) && !isAction)
      ? encloseInline(text, entry, key)
      : encloseLines(text, entry, key);
  return checked(tree, chain, applySplices(text, [splice]), ([name, old]) => [[name, [[key, old]]]]);
}

function encloseInline(text: string, entry: Entry, key: string | null): Splice {
  const { value } = entry;
  const inner = value.flow ? text.slice(value.from, value.to) : inlineOf(text, { ...value, anchor: undefined });
  return fill(text, entry, key === null ? `[${inner}]` : `{${keyText(key, true)}: ${inner}}`);
}

function encloseLines(text: string, { value, from, head, to }: Entry, key: string | null): Splice {
  const deeper = (start: number, width: number) => text.slice(start, to).replace(/\n(?=.)/g, `\n${' '.repeat(width)}`);
  const isBlockMap = value.kind === 'map' && !value.flow;
  if (key === null && isBlockMap) return { from: value.from, to, insert: `- ${deeper(value.from, 2)}` };
  const opening = `\n${' '.repeat(columnOf(text, from) + 2)}${key === null ? '-' : `${keyText(key, false)}:`}`;
  return { from: head, to, insert: opening + deeper(head, 2) };
}
