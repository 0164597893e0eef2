/** YAML text as a tree that knows where each of its parts starts and ends. */
import { isAlias, isMap, isNode, isScalar, isSeq, parseAllDocuments, type YAMLMap, type YAMLSeq } from 'yaml';
import { textWithTabs, withoutIdleTabs } from './tabs.js';
import { withFlowsJoined } from './loose-flows.js';

export interface Node {
  readonly kind: 'nothing' | 'scalar' | 'alias' | 'map' | 'list';
  readonly from: number;
  /** For a block collection, the end of its last value: the comments after that are not its own. */
  readonly to: number;
  /** A scalar's text, never converted, as the engine reads it; an alias's name. */
  readonly text: string;
  readonly entries: readonly Entry[];
  /** It is written with `[ ]` or `{ }`. */
  readonly flow: boolean;
  readonly anchor?: string;
  /** What an alias stands for. */
  readonly target?: Node;
}

/** An item of a list, a pair of a map, or a whole document. */
export interface Entry {
  readonly key: Node | null;
  readonly value: Node;
  /** At its dash or key. */
  readonly from: number;
  /** Just after its dash or colon. */
  readonly head: number;
  readonly to: number;
  /** It stands inside `[ ]` or `{ }`. */
  readonly inFlow: boolean;
}

export interface Tree {
  readonly text: string;
  readonly documents: readonly Entry[];
  readonly broken: boolean;
  /** Where the first fault is, if that is why. */
  readonly faultAt: number | undefined;
}

const LEAF = { text: '', entries: [], flow: false };
/** Reading takes over a second a megabyte, and holds the page up. A longer text counts as broken, so nothing edits it. */
export const LONGEST_TEXT = 2_000_000;
const KEPT_TREES = 8;
const recent = new Map<string, Tree>();

/** An edit reads the text before and after, and then the form does, so the last few trees are kept. */
export function parse(text: string): Tree {
  const tree = recent.get(text) ?? new Builder(text).build();
  recent.delete(text);
  recent.set(text, tree);
  for (const old of [...recent.keys()].slice(0, -KEPT_TREES)) recent.delete(old);
  return tree;
}

export function nothingAt(at: number): Node {
  return { ...LEAF, kind: 'nothing', from: at, to: at };
}

class Builder {
  readonly #text: string;
  readonly #anchors = new Map<string, Node>();
  #faultAt: number | undefined;
  #hidesTabs = false;

  constructor(text: string) {
    this.#text = text;
  }

  build(): Tree {
    const text = this.#text;
    const isTooLong = text.length > LONGEST_TEXT;
    const parsed = isTooLong ? [] : this.#documents();
    this.#faultAt = parsed.flatMap(({ errors }) => errors)[0]?.pos[0];
    const broken = isTooLong || this.#faultAt !== undefined;
    const roots = broken ? [] : parsed.map(({ contents, range }) => this.#node(contents, range[1], false));
    const documents = (roots.length > 0 ? roots : [nothingAt(text.length)]).map((root) =>
      entryOf(null, root, root.from, root.from, false),
    );
    return { text, documents, broken: isTooLong || this.#faultAt !== undefined, faultAt: this.#faultAt };
  }

  #documents() {
    const read = (text: string) => [...parseAllDocuments(text, { keepSourceTokens: true, uniqueKeys: false })];
    const documents = read(this.#text);
    const mended = documents.some(({ errors }) => errors.length > 0) ? withoutIdleTabs(this.#text) : this.#text;
    this.#hidesTabs = mended !== this.#text;
    const first = this.#hidesTabs ? read(mended) : documents;
    return withFlowsJoined(mended, first, read) ?? first;
  }

  #node(source: unknown, emptyAt: number, inFlow: boolean): Node {
    if (!isNode(source) || !source.range) return nothingAt(emptyAt);
    const [from, end] = source.range;
    if (isAlias(source)) {
      const target = this.#anchors.get(source.source);
      if (!target) this.#faultAt ??= from;
      return { ...LEAF, kind: 'alias', from, to: end, text: source.source, target };
    }
    let node = nothingAt(emptyAt);
    if (isMap(source) || isSeq(source)) {
      const flow = inFlow || source.flow === true;
      const entries = isMap(source) ? this.#pairs(source, flow) : this.#items(source, flow);
      const to = flow ? end : (entries.at(-1)?.to ?? end);
      node = { ...LEAF, kind: isMap(source) ? 'map' : 'list', from, to, entries, flow };
    } else if (isScalar(source) && end > from) {
      const to = from + this.#text.slice(from, end).trimEnd().length;
      const text = (this.#hidesTabs ? textWithTabs(source, this.#text) : source.source) ?? '';
      node = { ...LEAF, kind: source.value === null ? 'nothing' : 'scalar', from, to, text };
    }
    if (source.anchor) this.#anchors.set(source.anchor, (node = { ...node, anchor: source.anchor }));
    return node;
  }

  #pairs(map: YAMLMap, flow: boolean): Entry[] {
    return map.items.map((pair) => {
      const key = this.#node(pair.key, map.range?.[0] ?? 0, flow);
      const colon = pair.srcToken?.sep?.find(({ type }) => type === 'map-value-ind');
      const head = colon ? colon.offset + 1 : key.to;
      return entryOf(key, this.#node(pair.value, head, flow), key.from, head, flow);
    });
  }

  #items(list: YAMLSeq, flow: boolean): Entry[] {
    const tokens = list.srcToken?.type === 'block-seq' ? list.srcToken.items.flatMap(({ start }) => start) : [];
    const dashes = tokens.filter(({ type }) => type === 'seq-item-ind');
    return list.items.map((item, index) => {
      const dash = dashes[index]?.offset;
      const value = this.#node(item, (dash ?? 0) + 1, flow);
      if (dash !== undefined) return entryOf(null, value, dash, dash + 1, flow);
      const from = value.anchor ? this.#text.lastIndexOf(`&${value.anchor}`, value.from) : value.from;
      return entryOf(null, value, from, from, flow);
    });
  }
}

function entryOf(key: Node | null, value: Node, from: number, head: number, inFlow: boolean): Entry {
  return { key, value, from, head, to: Math.max(head, value.to), inFlow };
}
