/** The project being edited. It is saved from its first change on, so samples that were only looked at leave nothing. */
import { SvelteSet } from 'svelte/reactivity';
import type { SourceFile } from '#engine';
import { isInside, isSource } from '../../base/project/names.js';
import type { ProjectText } from '../../base/project/project-text.js';
import { words } from '../../base/project/words.js';
import { notices } from '../../ui/notices.svelte.js';
import type { CarriedLesson } from '../../base/lesson/carried.js';
import type { Link } from '../../base/link/link.js';
import { writeDraft, type StoredDraft } from '../../base/storage/drafts.js';

/** Drafts whose latest change is not stored, yet or at all. They are held here, so that opening another loses nothing. */
export const unstored = new SvelteSet<Draft>();

function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

export class Draft {
  id = $state(newId());
  title = $state('');
  files = $state.raw<readonly SourceFile[]>([]);
  /** The file in the editor, which may be a built-in one. */
  shownFile = $state('');
  storage = $state<'untouched' | 'saving' | 'saved' | 'failed'>('untouched');
  /** A player's draft is never stored. */
  isPassing = false;
  /** The lesson that this is an attempt at. It is set before the draft is opened. */
  lesson: CarriedLesson | undefined;
  /** Its text is as an earlier release stored it, until `upgradeDraft` has seen it. */
  isOld = false;

  /** Where it came from, until it is stored. */
  readonly #origin: Link['source'];
  #changed = $state(false);
  #revision = $state(0);
  #unsaved = false;

  constructor(title: string, files: readonly SourceFile[], origin: Link['source'] = null) {
    this.title = title;
    this.files = files;
    this.shownFile = files[0]?.name ?? '';
    this.#origin = origin;
  }

  static from({ title, files, isOld = false }: ProjectText, origin: Link['source'] = null): Draft {
    return Object.assign(new Draft(title, files, origin), { isOld });
  }

  static fromStored(stored: StoredDraft): Draft {
    const draft = new Draft(stored.title, stored.files);
    draft.id = stored.id;
    draft.lesson = stored.lesson;
    draft.isOld = stored.format === 1;
    draft.#revision = stored.revision;
    draft.storage = 'saved';
    return draft;
  }

  /** What the address must say for a reload to open this again. */
  get source(): Link['source'] {
    return this.#revision > 0 ? { kind: 'draft', value: this.id } : this.#origin;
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

  /** `stem.yaml`, or `stem2.yaml` if that is taken, and so on. */
  freeName(stem: string): string {
    let name = `${stem}.yaml`;
    for (let count = 2; this.has(name); count++) name = `${stem}${count}.yaml`;
    return name;
  }

  /** Adds the file if it is new. */
  write(name: string, text: string): void {
    const changed = this.files.map((file) => (file.name === name ? { name, text } : file));
    this.#change(this.has(name) ? changed : [...this.files, { name, text }]);
  }

  renameFile(from: string, to: string): void {
    this.#change(this.files.map((file) => (file.name === from ? { ...file, name: to } : file)));
    if (this.shownFile === from) this.shownFile = to;
  }

  deleteFile(name: string): void {
    this.#change(this.files.filter((file) => file.name !== name));
    if (this.shownFile === name) this.shownFile = this.files[0]?.name ?? '';
  }

  retitle(title: string): void {
    this.title = title;
    this.save();
  }

  /** Starts at once, with no delay in which a closing tab could lose an edit. */
  save(): void {
    this.#changed = this.#unsaved = true;
    if (this.storage !== 'saving' && !this.isPassing) void this.#flush();
  }

  #change(files: readonly SourceFile[]): void {
    this.files = files;
    this.save();
  }

  async #flush(): Promise<void> {
    this.storage = 'saving';
    unstored.add(this);
    try {
      while (this.#unsaved) {
        this.#unsaved = false;
        await this.#store();
      }
      this.storage = 'saved';
      unstored.delete(this);
    } catch {
      this.storage = 'failed';
    }
  }

  async #store(): Promise<void> {
    const revision = this.#revision + 1;
    const { id, title, files, lesson } = this;
    if (await writeDraft({ format: this.isOld ? 1 : 2, id, revision, title, files, lesson, savedAt: Date.now() })) {
      this.#revision = revision;
      return;
    }
    // Another tab has saved this draft since. Both versions are kept: this one goes on as a draft of its own.
    this.id = newId();
    this.#unsaved = true;
    notices.show(words.forked);
  }
}
