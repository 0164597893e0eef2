/** A place in a file where a value is, or could be, with the edits that change it. It is made anew for each text. */
import type { Style } from '../../base/splice/add.js';
import { entriesOf, itemsOf, resolved } from '../../base/splice/find.js';
import { isInLines, isList, isScalar, type Value } from '../../base/splice/flow.js';
import { duplicate, insertItem, move, remove, renameKey, setValue, wrap } from '../../base/splice/operations.js';
import { matches, spellingOf, type Path, type Step } from '../../base/splice/path.js';
import type { Node } from '../../base/splice/tree.js';

/** Gives the new text, or null if that cannot be done safely. */
export type Edit = (text: string) => string | null;

export function inTurn(...edits: readonly Edit[]): Edit {
  return (text) => edits.reduce<string | null>((edited, edit) => (edited === null ? null : edit(edited)), text);
}

interface Parts {
  /** Names it among the form's controls, the same whether or not a shorthand is used. */
  readonly id: string;
  readonly path: Path;
  readonly node: Node | undefined;
  /** At its key, if it has one. */
  readonly from: number;
  /** How to write the map that holds it, if that is new. */
  readonly style: Style;
  /** Makes the text ready for a value here, by spelling a shorthand out, say. */
  readonly prepare: Edit;
  /** For a field that stands alone in place of its record's map: the same field inside that map. */
  readonly longhand?: Slot;
  /** What clearing it does, if its key must stay. */
  readonly emptied?: Edit;
}

export class Slot {
  readonly id: string;
  readonly path: Path;
  readonly node: Node | undefined;
  readonly from: number;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    ({ id: this.id, path: this.path, node: this.node, from: this.from } = this.#parts = parts);
  }

  static root(node: Node): Slot {
    return new Slot({ id: '', path: [], node, from: node.from, style: 'block', prepare: inTurn() });
  }

  with(changes: Partial<Parts>): Slot {
    return new Slot({ ...this.#parts, ...changes });
  }

  /** The same, with more to do before a value is written here. */
  after(...edits: readonly Edit[]): Slot {
    return this.with({ prepare: inTurn(this.#parts.prepare, ...edits) });
  }

  get isGiven(): boolean {
    return this.node !== undefined && this.node.kind !== 'nothing';
  }

  /** A scalar's; otherwise empty. */
  get text(): string {
    return this.node?.kind === 'scalar' ? this.node.text : '';
  }

  holds(offset: number): boolean {
    return this.node !== undefined && this.from <= offset && offset <= this.node.to;
  }

  get keys(): string[] {
    return this.node?.kind === 'map' ? entriesOf(this.node).map(({ key }) => key?.text ?? '') : [];
  }

  get items(): Slot[] {
    return itemsOf(this.node).map((node, index) => this.#inner(index, node, node.from, 'block'));
  }

  child(step: Step, style: Style = 'block'): Slot {
    const entries = this.node?.kind === 'map' ? entriesOf(this.node) : [];
    const entry = entries.find(({ key }) => key !== null && matches(key.text, step));
    return this.#inner(step, entry && resolved(entry.value), entry?.from ?? -1, style);
  }

  #inner(step: Step, node: Node | undefined, from: number, style: Style): Slot {
    const { id, path, prepare } = this.#parts;
    return new Slot({ id: `${id}/${spellingOf(step)}`, path: [...path, step], node, from, style, prepare });
  }

  set(value: Value): Edit {
    const { longhand, prepare, style } = this.#parts;
    // Alone, a map would be read as its record's fields.
    if (longhand && !isScalar(value) && !isList(value)) return longhand.set(value);
    return inTurn(prepare, (text) => setValue(text, this.path, value, isInLines(value) ? 'block' : style));
  }

  clear(): Edit {
    if (!this.node) return inTurn();
    return this.#parts.emptied ?? ((text) => remove(text, this.path));
  }

  rename(name: string): Edit {
    return (text) => renameKey(text, this.path, name);
  }

  wrap(key: string): Edit {
    return (text) => wrap(text, this.path, key);
  }

  duplicate(name?: string): Edit {
    return (text) => duplicate(text, this.path, name);
  }

  /** `style` is for the list, if it is new or empty. */
  append(style: Style, ...items: readonly Value[]): Edit {
    const appends = items.map((item) => (text: string) => insertItem(text, this.path, Infinity, item, style));
    return inTurn(this.#made(), ...appends);
  }

  /** To before what is now number `index` there. */
  moveTo(collection: Slot, index: number): Edit {
    return inTurn(collection.#made(), (text) => move(text, this.path, collection.path, index));
  }

  #made(): Edit {
    return this.isGiven ? inTurn() : this.set([]);
  }
}
