/** The net under every splice: the text is read again, and must say just what the edit meant it to. */
import { isScalar, pairsOf, textOf, type Value } from './flow.js';
import { parse, type Entry, type Node, type Tree } from './tree.js';

/** What a node says, without how it is written. An alias is only its name, as it is when typing. */
export type Meaning = string | { alias: string } | Line[];
export type Line = readonly [key: string | null, value: Meaning];

function meaningOf(node: Node): Meaning {
  if (node.kind === 'scalar') return node.text;
  return node.kind === 'alias' ? { alias: node.text } : node.entries.map(lineOf);
}

export function lineOf({ key, value }: Entry): Line {
  return [key?.text ?? null, meaningOf(value)];
}

export function meaningOfValue(value: Value): Meaning {
  if (isScalar(value)) return value === null ? [] : textOf(value);
  return pairsOf(value).map(([key, item]) => [key, meaningOfValue(item)]);
}

/** `after`, if it says what `tree` does but for `change` to the last entry of `chain`; otherwise null. */
export function checked(
  tree: Tree,
  chain: readonly Entry[],
  after: string,
  change: (old: Line) => Line[],
): string | null {
  const wanted = (entries: readonly Entry[], depth: number): Line[] =>
    entries.flatMap((entry): Line[] => {
      if (entry !== chain[depth]) return [lineOf(entry)];
      if (depth === chain.length - 1) return change(lineOf(entry));
      return [[entry.key?.text ?? null, wanted(entry.value.entries, depth + 1)]];
    });
  const found = parse(after);
  if (tree.broken || found.broken) return null;
  return JSON.stringify(wanted(tree.documents, 0)) === JSON.stringify(found.documents.map(lineOf)) ? after : null;
}
