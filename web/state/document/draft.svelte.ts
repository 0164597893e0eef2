/** The project being edited. It is saved from its first change on, so samples that were only looked at leave nothing. */
import { SvelteSet } from 'svelte/reactivity';
import type { Place, SourceFile } from '#engine';
import type { CarriedLesson } from '../../base/lesson/carried.js';
import type { Link, RunChoices } from '../../base/link/link.js';
import { isSameRevision, isSameText, textsOf, withWritten, type Revision } from '../../base/project/change.js';
import { freeName, isInside, isSource } from '../../base/project/names.js';
import type { ProjectText } from '../../base/project/project-text.js';
import type { FolderCopy, Step, StoredDraft } from '../../base/storage/drafts.js';
import { History, replacedBy, type Direction, type Snapshot } from './history.js';
import { newId, Saver, type Contents } from './saver.svelte.js';

/** Drafts whose latest change is not stored, yet or at all. They are held here, so that opening another loses nothing. */
export const unstored = new SvelteSet<Draft>();

/** One change to a draft. */
export interface Transaction {
  /** The revision that it was worked out from. If the text has moved on since, nothing happens. */
  readonly from?: Revision;
  /** The whole project as it is to be. */
  readonly files?: Revision;
  /** Or one file, which is added if it is new. */
  readonly write?: SourceFile;
  readonly title?: string;
  /** Choices that change along with the text, and that undo takes back with it. */
  readonly options?: RunChoices;
  /** The same for all transactions of one drag or one burst of typing, which makes them one step. */
  readonly gesture?: object;
  /** What undo selects again. */
  readonly selection?: Step['selection'];
  /** For a change that came from disk. That is no reason to store a draft that nobody has edited. */
  readonly folder?: FolderCopy;
  /** It makes the project fit to run, and is no edit: it is not stored, and the history starts after it. */
  readonly isOpening?: boolean;
}

export class Draft {
  /** The file in the editor, which may be a built-in one. */
  shownFile = $state('');
  options = $state.raw<RunChoices>({});
  /** Where the text of the editor's cursor's line starts. */
  cursor = $state.raw<Place>();
  /** A player's draft is never stored. */
  isPassing = false;
  /** The lesson that this is an attempt at. It is set before the draft is opened. */
  lesson: CarriedLesson | undefined;
  /** Its text is as an earlier release stored it, until `upgradeDraft` has seen it. */
  isOld = false;
  readonly saver = new Saver(() => this.#contents());
  /** Unlike the saver's id, which two drafts of one tab may share, this stands for the object. */
  readonly key = newId();

  #files = $state.raw<Revision>([]);
  #title = $state('');
  #folder: FolderCopy | undefined;
  #history = new History();
  #canTravel = $state.raw({ undo: false, redo: false });
  #landing = $state.raw<Snapshot & Pick<Step, 'selection'>>();
  /** Where it came from, until it is stored. */
  readonly #origin: Link['source'];
  #changed = $state(false);

  constructor(title: string, files: Revision, origin: Link['source'] = null) {
    this.#title = title;
    this.#files = files;
    this.shownFile = files[0]?.name ?? '';
    this.#origin = origin;
  }

  static from({ title, files, isOld = false }: ProjectText, origin: Link['source'] = null): Draft {
    return Object.assign(new Draft(title, files, origin), { isOld });
  }

  /** With the `origin` of a folder, it goes on following that. */
  static fromStored(stored: StoredDraft, origin: Link['source'] = null): Draft {
    const draft = Draft.from({ ...stored, isOld: stored.format === 1 }, origin);
    draft.lesson = stored.lesson;
    draft.#folder = stored.folder;
    draft.#changed = true;
    draft.#history = new History(stored.history);
    draft.#show(draft.#snapshot());
    draft.saver.resume(stored);
    return draft;
  }

  get files(): Revision {
    return this.#files;
  }

  get title(): string {
    return this.#title;
  }

  get folder(): FolderCopy | undefined {
    return this.#folder;
  }

  get followsFolder(): boolean {
    return this.#origin?.kind === 'folder';
  }

  get isUntouched(): boolean {
    return !this.#changed;
  }

  /** Defined while the text is as an undo or a redo left it. */
  get landing(): Pick<Step, 'selection'> | undefined {
    return this.#landing?.files === this.#files ? this.#landing : undefined;
  }

  /** What the address must say for a reload to open this again. */
  get source(): Link['source'] {
    const { wasStored, id } = this.saver;
    return wasStored ? { kind: this.followsFolder ? 'folder' : 'draft', value: id } : this.#origin;
  }

  /** The link that it came from, for as long as that gives the same project. */
  get original(): Link['source'] {
    return this.#changed ? null : this.#origin;
  }

  textOf(name: string): string | undefined {
    return this.files.find((file) => file.name === name)?.text;
  }

  has(name: string): boolean {
    return this.files.some((file) => file.name === name);
  }

  canName(name: string): boolean {
    return isInside(name) && isSource(name) && !/[<>:]/.test(name) && !this.has(name);
  }

  freeName(stem: string): string {
    return freeName(stem, '.yaml', (name) => this.has(name));
  }

  /** Every change goes through here. False if it was worked out from an older revision. */
  dispatch(transaction: Transaction): boolean {
    const { from = this.files, write, title = this.title, options = {}, folder, isOpening } = transaction;
    if (from !== this.files) return false;
    const files = write ? withWritten(from, write) : (transaction.files ?? from);
    const isNews = title !== this.title || !isSameRevision(from, files);
    const after = { files: isNews ? files : from, title, options };
    const before = { ...this.#snapshot(), options: replacedBy(options, this.options) };
    if (isNews && isOpening) this.#history = new History();
    else if (isNews) this.#history.record(before, after, transaction.gesture, transaction.selection);
    const isDiskNews = folder && (isNews || !isSameText(folder.files, this.#folder?.files ?? []));
    const isDue = folder ? this.#changed && isDiskNews : isNews && !isOpening;
    this.#folder = folder ?? this.#folder;
    this.#show(after);
    if (isDue) this.save();
    return true;
  }

  can(direction: Direction): boolean {
    return this.#canTravel[direction];
  }

  /** Undoes or redoes a step, and turns to a file that it changed. */
  travel(direction: Direction): void {
    const then = this.#history.travel(direction, this.#snapshot());
    if (!then) return;
    const old = textsOf(this.files);
    const changed = then.files.filter(({ name, text }) => old.get(name) !== text).map(({ name }) => name);
    const added = firstAdded(this.files, then.files);
    if (!changed.includes(this.shownFile)) this.shownFile = added ?? changed[0] ?? this.shownFile;
    this.#show(then);
    this.#landing = then;
    this.save();
  }

  /** For a draft that is worth keeping before any change. */
  save(): void {
    this.#changed = true;
    // Only a folder that was emptied leaves no file, and that would be no draft.
    if (this.isPassing || this.files.length === 0) return;
    unstored.add(this);
    void this.saver.save().then(() => this.saver.status === 'saved' && unstored.delete(this));
  }

  #snapshot(): Snapshot {
    return { files: this.files, title: this.title, options: this.options };
  }

  #show({ files, title, options }: Snapshot): void {
    const isGone = this.has(this.shownFile) && !files.some(({ name }) => name === this.shownFile);
    // One file gone and one new is a file renamed.
    if (isGone || this.shownFile === '') this.shownFile = firstAdded(this.files, files) ?? files[0]?.name ?? '';
    this.#files = files;
    this.#title = title;
    if (Object.keys(options).length > 0) this.options = { ...this.options, ...options };
    this.#canTravel = { undo: this.#history.has('undo'), redo: this.#history.has('redo') };
  }

  #contents(): Contents {
    const { title, files, lesson, folder } = this;
    return { format: this.isOld ? 1 : 2, title, files, lesson, folder, history: this.#history.toStore() };
  }
}

function firstAdded(before: Revision, after: Revision): string | undefined {
  const old = textsOf(before);
  return after.find(({ name }) => !old.has(name))?.name;
}
