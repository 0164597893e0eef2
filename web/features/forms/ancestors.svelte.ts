/** The definitions behind a record's `Extends`, nearest first. The engine says what each name means. */
import type { FieldSchema, OutlineEntry, Place } from '#engine';
import { ask } from '../../engine/editor-client.js';
import { offsetsIn, placeAt } from '../../base/splice/text-edits.js';
import { readBuiltIns } from '../../engine/client.js';
import { isBuiltInFile } from '../../engine/protocol.js';
import { parse } from '../../base/splice/tree.js';
import type { Form } from './form.svelte.js';
import { Written } from './record.js';
import { Slot } from './slot.js';

export interface Ancestor {
  readonly name: string;
  readonly place: Place;
  /** That of its file. */
  readonly text: string;
  readonly written: Written;
}

export interface Bequest extends Ancestor {
  readonly fields: readonly FieldSchema[];
}

async function ancestorAt(
  form: Form,
  heir: Written,
  { name, place, path }: OutlineEntry,
): Promise<Ancestor | undefined> {
  const file = place?.file ?? '';
  const text = isBuiltInFile(file) ? (await readBuiltIns())[file] : form.session.draft.textOf(file);
  if (!place || text === undefined) return undefined;
  const start = offsetsIn(text)(place.line, place.column);
  const { documents } = parse(text);
  const root = (documents.findLast(({ from }) => from <= start) ?? documents[0])?.value;
  const slot =
    root &&
    path.reduce(
      (at: Slot | undefined, step) => (typeof step === 'number' ? at?.items[step] : at?.child(step)),
      Slot.root(root),
    );
  const beside = path.length === 0 ? form.language.file : undefined;
  return slot && { name, place, text, written: new Written(form.language, heir.schema, slot, { beside }) };
}

async function ancestorsOf(form: Form, written: Written): Promise<Ancestor[]> {
  const { files } = form.session.draft;
  const found: Ancestor[] = [];
  let heir = { file: form.file, text: form.text, written };
  const outline = (await ask(files, 'outline')) ?? [];
  for (;;) {
    const parent = heir.written.slotNamed('Extends')?.node;
    const symbol = parent && (await ask(files, 'symbolAt', placeAt(heir.file, heir.text, parent.from + 1)));
    const entry = outline.find(({ kind, name }) => kind === symbol?.kind && name === symbol.name);
    const ancestor = entry && (await ancestorAt(form, written, entry));
    if (!ancestor || found.some(({ name }) => name === ancestor.name)) return found;
    found.push(ancestor);
    heir = { ...ancestor, file: ancestor.place.file };
  }
}

export class Ancestry {
  readonly #written: () => Written;
  #ancestors = $state.raw<readonly Ancestor[]>([]);

  constructor(form: Form, written: () => Written) {
    this.#written = written;
    $effect(() => {
      let isCurrent = true;
      if (written().has('Extends'))
        void ancestorsOf(form, written()).then(
          (found) => isCurrent && (this.#ancestors = found),
          () => undefined,
        );
      return () => (isCurrent = false);
    });
  }

  /** Each ancestor with the fields that nothing nearer writes. */
  get bequests(): Bequest[] {
    const heir = this.#written();
    const nearer = [heir];
    return (heir.has('Extends') ? this.#ancestors : []).flatMap((ancestor) => {
      const { written } = ancestor;
      const fields = heir.schema.fields.filter(
        (field) => written.slotOf(field).isGiven && !nearer.some((it) => it.has(field.name)),
      );
      nearer.push(written);
      return fields.length > 0 ? { ...ancestor, fields } : [];
    });
  }
}
