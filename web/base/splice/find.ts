/** Finds things in YAML text by their path, and paths by their place in the text. */
import { matches, type Path, type Step } from './path.js';
import { parse, type Entry, type Node, type Tree } from './tree.js';

/** How far a path leads through what is written. */
export interface Spot {
  /** The entries passed, from the document to `entry`. */
  readonly chain: readonly Entry[];
  readonly entry: Entry;
  /** The steps that lead to nothing yet. */
  readonly rest: Path;
}

function indexIn(node: Node, step: Step): number {
  if (typeof step === 'number') return node.kind === 'list' ? step : -1;
  return node.entries.findIndex(({ key }) => key !== null && matches(key.text, step));
}

function descend(document: Entry, path: Path): Spot {
  const chain = [document];
  let entry = document;
  for (const [depth, step] of path.entries()) {
    if (step === 0 && (entry.value.kind === 'scalar' || entry.value.kind === 'map')) continue;
    const next = entry.value.entries[indexIn(entry.value, step)];
    if (!next) return { chain, entry, rest: path.slice(depth) };
    chain.push((entry = next));
  }
  return { chain, entry, rest: [] };
}

/** In whichever document has the most of it. */
export function locate(tree: Tree, path: Path): Spot {
  const spots = tree.documents.map((document) => descend(document, path));
  return spots.reduce((best, spot) => (spot.rest.length < best.rest.length ? spot : best));
}

export function resolved(node: Node): Node {
  return node.target ?? node;
}

const isMerge = ({ key }: Entry) => key?.text === '<<';

/** A collection's entries as the engine sees them: its own, then those that `<<` brings in. */
export function entriesOf(node: Node, seen = new Set<Node>()): readonly Entry[] {
  const collection = resolved(node);
  if (!collection.entries.some(isMerge)) return collection.entries;
  if (seen.has(collection)) return [];
  seen.add(collection);
  const sources = collection.entries.filter(isMerge).flatMap(({ value }) => itemsOf(value));
  const all = [...collection.entries.filter((it) => !isMerge(it)), ...sources.flatMap((it) => entriesOf(it, seen))];
  return all.filter((entry, at) => all.findIndex(({ key }) => key?.text === entry.key?.text) === at);
}

/** Where a list is expected, one value will do. */
export function itemsOf(node: Node | undefined): Node[] {
  const list = node && resolved(node);
  if (!list || list.kind === 'nothing') return [];
  return list.kind === 'list' ? list.entries.map(({ value }) => resolved(value)) : [list];
}

/** Looks through aliases and merges. */
export function childOf(node: Node | undefined, step: Step): Node | undefined {
  if (typeof step === 'number') return itemsOf(node)[step];
  const entry = node && entriesOf(node).find(({ key }) => key !== null && matches(key.text, step));
  return entry && resolved(entry.value);
}

export function nodeAt(tree: Tree, path: Path): Node | undefined {
  const found = tree.documents.map(({ value }) => path.reduce<Node | undefined>(childOf, value));
  return found.find((node) => node !== undefined);
}

/** The path of the innermost entry that holds an offset. */
export function pathAt(text: string, offset: number): Path {
  const holds = ({ from, to }: Entry) => from <= offset && offset <= to;
  const path: Step[] = [];
  for (let entry = parse(text).documents.find(holds); entry;) {
    const { entries } = entry.value;
    const index = entries.findLastIndex(holds);
    entry = entries[index];
    if (entry) path.push(entry.key?.text ?? index);
  }
  return path;
}

/** From an entry's key or dash to the end of its value. */
export function rangeAt(text: string, path: Path): { from: number; to: number } | null {
  const { entry, rest } = locate(parse(text), path);
  return rest.length === 0 ? { from: entry.from, to: entry.to } : null;
}
