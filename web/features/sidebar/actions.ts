/** What the sidebar's menus and buttons do. */
import { Copy, Pencil, Search, Trash2 } from 'lucide';
import type { Diagnostic, NameKind, OutlineEntry, SourceFile, Use } from '#engine';
import { ask } from '../../engine/editor-client.js';
import { askToRename, isValue, showUses, unreadableName } from '../../state/names/commands.js';
import { openDialog } from '../../ui/dialogs.js';
import NameDialog from '../../state/names/NameDialog.svelte';
import { outlineOf } from '../../state/names/outline.svelte.js';
import { isInside } from '../../base/splice/text-edits.js';
import UsesDialog from '../../state/names/UsesDialog.svelte';
import { words as assistWords } from '../../state/names/words.js';
import type { Session } from '../../state/session.svelte.js';
import { notices } from '../../ui/notices.svelte.js';
import type { MenuItem } from '../../ui/overlays.svelte.js';
import { homeOf, withCopy, withNew, without, withoutTag, type Creatable } from './definitions.js';
import { words } from './words.js';
import { commit } from '../../state/document/commit.js';
import { unreadable } from '../../state/document/unreadable.js';
import { ownName } from '../../engine/own-name.js';

/** `key` runs it while its row has the focus. */
export type RowAction = MenuItem & { readonly key?: string };

export interface Addition {
  readonly kind: NameKind;
  readonly title: string;
  readonly initial: string;
  readonly hint: string;
  /** The start of its full name: its owner and a dot, or nothing. */
  readonly prefix: string;
  /** Where it goes. */
  readonly file: string | undefined;
  readonly make: (files: readonly SourceFile[], name: string) => readonly SourceFile[] | null;
}

/** Whether text that names the entry could come to mean a new thing of this kind and name. */
function isNamesake(entry: OutlineEntry, kind: NameKind, name: string): boolean {
  const isSameSort = entry.kind === kind || (isValue(entry.kind) && isValue(kind));
  return isSameSort && entry.place !== null && kind !== 'tag' && ownName(entry) === name;
}

/** Asks for a name, and adds the thing unless the engine objects to the name, or does not find it under that name. */
export function askToAdd(session: Session, { kind, title, initial, hint, prefix, file, make }: Addition): void {
  async function attempt(name: string): Promise<string | (() => void)> {
    const { files } = session.draft;
    const isIt = (entry: OutlineEntry) =>
      entry.kind === kind && entry.name === prefix + name && entry.place !== null && !entry.isBuiltIn;
    const before = (await ask(files, 'outline')) ?? [];
    if (before.some(isIt)) return words.exists(prefix + name);
    const after = make(files, name);
    if (!after) return unreadable(session.draft, file) ?? assistWords.cannotEdit;
    const added = (await ask(after, 'outline'))?.find(isIt);
    const place = added?.place;
    const problems = (await ask(after, 'diagnostics')) ?? [];
    const isAboutName = ({ severity, message, place: at }: Diagnostic) =>
      severity === 'error' &&
      message.args.includes(name) &&
      (!place || (at?.file === place.file && at.line === place.line));
    const objection = problems.find(isAboutName)?.message.text ?? unreadableName(kind, name);
    if (objection || !place || session.draft.files !== files) return objection || assistWords.cannotEdit;
    const add = () => {
      const options = kind === 'scenario' ? { scenario: name, set: undefined } : {};
      if (session.draft.dispatch({ from: files, files: after, options })) session.reveal(place, true);
      void outlineOf(session).refresh();
    };
    const namesake = before.find((entry) => isNamesake(entry, kind, name) && (entry.isBuiltIn || added.uses > 0));
    if (!namesake) return add;
    const uses = ((await ask(files, 'uses', namesake)) ?? []).filter(({ role }) => role !== 'defines');
    const summary = (namesake.isBuiltIn ? words.replacesBuiltIn : words.takesOver)(namesake.name, uses.length);
    const question = { title: words.takeOverTitle(name), summary, uses, verb: words.takeOver, onconfirm: add };
    return () => openDialog(UsesDialog, { session, ...question });
  }
  openDialog(NameDialog, { title, verb: words.create, initial, hint, attempt });
}

export async function create(session: Session, kind: Creatable, owner?: OutlineEntry, initial = ''): Promise<void> {
  const entries = await outlineOf(session).refresh();
  const { files, shownFile } = session.draft;
  const home = homeOf(files, shownFile, entries, kind, owner);
  askToAdd(session, {
    kind,
    title: owner ? words.addTo(words.add[kind], owner.name) : words.add[kind],
    initial,
    hint: home.path ? words.goesIn(home.file) : '',
    prefix: owner ? `${owner.name}.` : '',
    file: home.file,
    make: (now, name) => withNew(now, home, kind, name),
  });
}

async function copy(session: Session, { kind, name, owner }: OutlineEntry): Promise<void> {
  const entries = await outlineOf(session).refresh();
  const entry = outlineOf(session).find(kind, name);
  if (!entry) return;
  let count = 2;
  while (outlineOf(session).find(kind, `${name}${count}`)) count++;
  const prefix = owner && `${owner}.`;
  const make = (files: readonly SourceFile[], to: string) => withCopy(files, entries, entry, to);
  askToAdd(session, {
    kind,
    title: `${words.duplicate} ${name}`,
    initial: `${name}${count}`.slice(prefix.length),
    hint: '',
    prefix,
    file: entry.place?.file,
    make,
  });
}

/** Those of an ability's own definitions, and of a set's attributes, count as its own. */
async function usesOfAll(session: Session, entries: readonly OutlineEntry[], entry: OutlineEntry) {
  const isOwned = ({ kind, owner }: OutlineEntry) =>
    owner === entry.name && entry.kind === (kind === 'attribute' ? 'attributeSet' : 'ability');
  const family = [entry, ...entries.filter(isOwned)];
  const answers = await Promise.all(family.map((each) => ask(session.draft.files, 'uses', each)));
  return answers.includes(undefined) ? undefined : answers.flatMap((uses) => uses ?? []);
}

async function destroy(session: Session, { kind, name }: OutlineEntry): Promise<void> {
  const { files } = session.draft;
  const entries = await outlineOf(session).refresh();
  const entry = outlineOf(session).find(kind, name);
  if (!entry) return;
  const all = await usesOfAll(session, entries, entry);
  if (!all) return;
  // A skill file's place takes in its sections, which stay.
  const isOwn = ({ place, within }: Use) =>
    entry.place !== null &&
    isInside(place, entry.place) &&
    (entry.path.length > 0 || `${within}.`.startsWith(`${name}.`));
  const uses = all.filter((use) => use.role !== 'defines' && !isOwn(use));
  const ondelete = () => {
    const after = kind === 'tag' ? withoutTag(files, name, all) : without(files, entries, entry);
    if (after) commit(session.draft, { from: files, files: after }, words.deleted(name));
    else notices.show(unreadable(session.draft, entry.place?.file) ?? assistWords.cannotEdit);
  };
  const summary = (kind === 'tag' ? words.tagStillUsed : words.stillUsed)(uses.length);
  if (uses.length === 0) ondelete();
  else openDialog(UsesDialog, { session, title: words.deleteTitle(name), summary, uses, onconfirm: ondelete });
}

export function actionsOn(session: Session, entry: OutlineEntry): RowAction[] {
  const isTag = entry.kind === 'tag';
  const isFixed = entry.isBuiltIn || (entry.place === null && !isTag);
  return [
    { label: words.findUses, icon: Search, run: () => void showUses(session, entry) },
    {
      label: words.rename,
      icon: Pencil,
      key: 'F2',
      // Whether a rule reads a built-in attribute is for the engine to say.
      disabled: entry.isBuiltIn && entry.kind !== 'attribute',
      run: () => void askToRename(session, entry),
    },
    ...(isTag ? [] : [{ label: words.duplicate, icon: Copy, disabled: isFixed, run: () => void copy(session, entry) }]),
    { label: words.delete, icon: Trash2, key: 'Delete', disabled: isFixed, run: () => void destroy(session, entry) },
  ];
}

/** Shows its text or its form, and leaves the focus in the sidebar. */
export function open(session: Session, { name, written, place }: OutlineEntry): void {
  if (place && !session.draft.has(place.file)) session.reveal(place, true);
  else session.reveal(place);
  session.selection.lit = written || name;
}

export function tipOf({ description, uses, isBuiltIn, place }: OutlineEntry): string {
  const state = isBuiltIn ? words.builtIn : (place?.file ?? words.undeclared);
  return [description, `${words.useCount(uses)} · ${state}`].filter(Boolean).join('\n');
}
