/** The one place that saves a draft. It never writes over what another tab has stored. */
import { words } from '../../base/project/words.js';
import { readDraft, writeDraft, type StoredDraft } from '../../base/storage/drafts.js';
import { notices } from '../../ui/notices.svelte.js';

/** `deleted` and `outdated` are the doing of another tab. */
export type SaveStatus = 'untouched' | 'saving' | 'saved' | 'failed' | 'deleted' | 'outdated';
export type Contents = Omit<StoredDraft, 'id' | 'revision' | 'savedAt'>;

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

export class Saver {
  id = $state(newId());
  status = $state<SaveStatus>('untouched');
  #revision = $state<number>();
  #isDue = false;
  readonly #contents: () => Contents;

  constructor(contents: () => Contents) {
    this.#contents = contents;
  }

  get wasStored(): boolean {
    return this.#revision !== undefined;
  }

  resume({ id, revision }: StoredDraft): void {
    [this.id, this.#revision, this.status] = [id, revision, 'saved'];
  }

  /** Starts at once, with no delay in which a closing tab could lose an edit. */
  async save(): Promise<void> {
    this.#isDue = true;
    if (this.status === 'saving') return;
    this.status = 'saving';
    try {
      while (this.#takeDue()) await this.#store();
      this.status = 'saved';
    } catch {
      this.status = 'failed';
    }
  }

  /** Finds out what other tabs have done to it. */
  async check(): Promise<void> {
    const revision = this.#revision;
    const stored = await readDraft(this.id);
    if (revision !== this.#revision || ['untouched', 'saving', 'failed'].includes(this.status)) return;
    if (stored) this.status = stored.revision === revision ? 'saved' : 'outdated';
    else this.status = 'deleted';
  }

  #takeDue(): boolean {
    const wasDue = this.#isDue;
    this.#isDue = false;
    return wasDue;
  }

  /** Where another tab has saved or deleted this draft since, it goes on as a draft of its own. */
  async #store(): Promise<void> {
    const { id } = this;
    if (await this.#write(id, this.#revision)) return;
    const theirs = await readDraft(id);
    if (theirs && this.#isStoredAs(theirs)) this.#revision = theirs.revision;
    else if (!(await this.#write(newId(), undefined))) throw new Error('The id is taken.');
    else if (theirs) notices.show(words.forked);
  }

  /** As when two tabs follow one folder, and have taken in the same change. */
  #isStoredAs(stored: StoredDraft): boolean {
    return JSON.stringify({ ...stored, ...this.#contents() }) === JSON.stringify(stored);
  }

  async #write(id: string, replaced: number | undefined): Promise<boolean> {
    const revision = (replaced ?? 0) + 1;
    const isWritten = await writeDraft({ ...this.#contents(), id, revision, savedAt: Date.now() }, replaced);
    if (isWritten) [this.id, this.#revision] = [id, revision];
    return isWritten;
  }
}
