/**
 * Edits of YAML text that leave every other line, comment and space as it is. Each gives the new text, or null if it
 * cannot be done safely: the text is broken, the path leads through an alias, or a key would be there twice.
 */
import { add, type Style } from './add.js';
import { cut } from './cut.js';
import { childOf, entriesOf, locate, nodeAt, resolved, type Spot } from './find.js';
import { block, keyText, nest, oneLine, type Value } from './flow.js';
import { withPlainLines } from './lines.js';
import { checked } from './meaning.js';
import { matches, spellingOf, type Path, type Step } from './path.js';
import { pieceAt, pieceOf, type Piece } from './piece.js';
import { enclose, replace } from './replace.js';
import { applySplice } from './splice.js';
import { parse, type Entry, type Node, type Tree } from './tree.js';

export { pathAt, rangeAt } from './find.js';

/** Runs `edit` on what is written at `path`, if anything is. */
function at(text: string | null, path: Path, edit: (tree: Tree, spot: Spot) => string | null): string | null {
  if (text === null) return null;
  const tree = parse(text);
  const spot = locate(tree, path);
  return spot.rest.length === 0 ? edit(tree, spot) : null;
}

/** Aliases of aliases can stand for more data than there is memory. */
const MOST_NODES_READ = 200_000;

/** The data at a path, with every scalar as its text; undefined if there is none. */
export function read(text: string, path: Path): unknown {
  let budget = MOST_NODES_READ;
  function dataOf(written: Node): unknown {
    const node = resolved(written);
    if (--budget < 0 || node.kind === 'nothing') return null;
    if (node.kind === 'list') return node.entries.map(({ value }) => dataOf(value));
    if (node.kind !== 'map') return node.text;
    return Object.fromEntries(entriesOf(node).map(({ key, value }) => [key?.text ?? '', dataOf(value)]));
  }
  const node = nodeAt(parse(text), path);
  return node && dataOf(node);
}

const keyOf = (step: Step) => (typeof step === 'number' ? null : spellingOf(step));

/** The entry that makes `steps` lead to `value`. `style` is that of the collection which holds the value itself. */
function nested([step = 0, ...inner]: Path, value: Value, style: Style, open: boolean): Piece {
  const key = keyOf(step);
  if (inner.length === 0) return pieceOf(key, value, open);
  const wrapped = inner.reduceRight((item: Value, next) => {
    const name = keyOf(next);
    return name === null ? [item] : { [name]: item };
  }, value);
  const isInline = inner.length === 1 && style === 'flow';
  const lines = isInline ? block(key, wrapped) : nest(key, nested(inner, value, style, open).lines);
  return { ...pieceOf(key, wrapped), lines };
}

function put(text: string, path: Path, value: Value, style: Style): string | null {
  const tree = parse(text);
  const spot = locate(tree, path);
  const [step, ...inner] = spot.rest;
  if (step === undefined) return replace(tree, spot, value);
  // Writing part of what a merge brings in would hide the rest.
  if (inner.length > 0 && childOf(spot.entry.value, step)) return null;
  // A definition, which is two steps from the top, is laid out with a line for each field.
  const piece = nested(spot.rest, value, style, path.length <= 2 && !Array.isArray(value) && style === 'block');
  return add(tree, spot, Infinity, piece, inner.length > 0 ? 'block' : style);
}

/** Makes any parents that are missing. `style` is for the collection that holds the value, if that is new or empty. */
export function setValue(text: string, path: Path, value: Value, style: Style = 'block'): string | null {
  // A `|` block would swallow an indented comment below it.
  return withPlainLines(text, (plain) => put(plain, path, value, style) ?? put(plain, path, oneLine(value), style));
}

/** Where a list is expected one value will do, but a second needs a real list. */
function asList(text: string | null, path: Path): string | null {
  const kind = text === null ? undefined : nodeAt(parse(text), path)?.kind;
  return kind === 'scalar' || kind === 'map' ? at(text, path, (tree, spot) => enclose(tree, spot, null)) : text;
}

function asItem(text: string, path: Path): string | null {
  return typeof path.at(-1) === 'number' ? asList(text, path.slice(0, -1)) : text;
}

/** Adds an item before number `index` of a list; Infinity appends. */
export function insertItem(text: string, list: Path, index: number, value: Value, style: Style = 'block') {
  return withPlainLines(text, (plain) => {
    if (!nodeAt(parse(plain), list)) return put(plain, [...list, 0], value, style);
    const insert = (item: Value) =>
      at(asList(plain, list), list, (tree, spot) => add(tree, spot, index, pieceOf(null, item), style));
    return insert(value) ?? insert(oneLine(value));
  });
}

/** Removes a list's item or a map's entry, with the comments beside it and just above it. */
export function remove(text: string, path: Path): string | null {
  return withPlainLines(text, (plain) => at(asItem(plain, path), path, (tree, { chain }) => cut(tree, chain)));
}

/** Turns `value` into `{key: value}`. */
export function wrap(text: string, path: Path, key: string): string | null {
  return withPlainLines(text, (plain) => at(plain, path, (tree, spot) => enclose(tree, spot, key)));
}

function hasKey(holder: Entry | undefined, name: string, except?: Entry): boolean {
  return holder?.value.entries.some((it) => it !== except && it.key !== null && matches(it.key.text, name)) ?? false;
}

function rekey(tree: Tree, chain: readonly Entry[], name: string): string | null {
  const entry = chain.at(-1);
  if (!entry?.key || hasKey(chain.at(-2), name, entry)) return null;
  const after = applySplice(tree.text, { from: entry.key.from, to: entry.key.to, insert: keyText(name, entry.inFlow) });
  return checked(tree, chain, after, ([, value]) => [[name, value]]);
}

export function renameKey(text: string, path: Path, name: string): string | null {
  return withPlainLines(text, (plain) => at(plain, path, (tree, { chain }) => rekey(tree, chain, name)));
}

/** An entry's number in its collection at each level, which still finds it while its key is there twice. */
function numbersOf(tree: Tree, chain: readonly Entry[]): number[] {
  return chain.map((entry, depth) => (chain[depth - 1]?.value.entries ?? tree.documents).indexOf(entry));
}

function chainOf(tree: Tree, numbers: readonly number[]): Entry[] {
  const chain: Entry[] = [];
  for (const number of numbers) {
    const entry = (chain.at(-1)?.value.entries ?? tree.documents)[number];
    if (entry) chain.push(entry);
  }
  return chain;
}

/** Copies an entry's own text to just after it. A map's entry needs a `name`. */
export function duplicate(text: string, path: Path, name?: string): string | null {
  function copy(tree: Tree, { chain, entry }: Spot): string | null {
    const numbers = numbersOf(tree, chain);
    const index = (numbers.pop() ?? 0) + 1;
    const holder = chain.at(-2);
    if (!holder) return null;
    const spot = { chain: chain.slice(0, -1), entry: holder, rest: [] };
    const copied = add(tree, spot, index, pieceAt(tree.text, entry), 'block');
    if (copied === null || !entry.key) return copied;
    return rekey(parse(copied), chainOf(parse(copied), [...numbers, index]), name ?? entry.key.text);
  }
  return withPlainLines(text, (plain) => at(asItem(plain, path), path, copy));
}

/** Moves an item or an entry, with its comments, to before what is now number `index` of the collection at `to`. */
export function move(text: string, from: Path, to: Path, index: number): string | null {
  return withPlainLines(text, (plain) => {
    const isItem = typeof from.at(-1) === 'number';
    let ready = asItem(plain, from);
    if (ready !== null && !nodeAt(parse(ready), to)) ready = put(ready, to, isItem ? [] : {}, 'block');
    if (isItem) ready = asList(ready, to);
    return at(ready, from, (tree, source) => at(ready, to, (_, target) => transfer(tree, source, target, index)));
  });
}

function transfer(tree: Tree, source: Spot, target: Spot, index: number): string | null {
  const { entry } = source;
  if (target.chain.includes(entry) || (entry.key && hasKey(target.entry, entry.key.text, entry))) return null;
  const numbers = numbersOf(tree, source.chain);
  const depth = target.chain.length;
  const now = source.chain[depth - 1] === target.entry ? numbers[depth] : undefined;
  const place = Math.min(index, target.entry.value.entries.length);
  if (now !== undefined && source.chain.length === depth + 1 && (place === now || place === now + 1)) return tree.text;
  if (now !== undefined && place <= now) numbers[depth] = now + 1;
  const copied = add(tree, target, place, pieceAt(tree.text, entry), 'block');
  return copied === null ? null : cut(parse(copied), chainOf(parse(copied), numbers));
}
