/** Drafts in the browser's database. This is stored data: every format must stay readable. */
import { createStore, del, get, promisifyRequest, values, type UseStore } from 'idb-keyval';
import type { SourceFile } from '#engine';
import type { CarriedLesson } from '../lesson/carried.js';

export interface StoredDraft {
  /** They are laid out alike, and differ in what their text may say. */
  readonly format: 1 | 2;
  readonly id: string;
  /** Goes up with each save, which is how a tab notices that another has saved this draft. */
  readonly revision: number;
  readonly title: string;
  readonly savedAt: number;
  readonly files: readonly SourceFile[];
  readonly lesson?: CarriedLesson;
}

let opened: UseStore | undefined;
const store = () => (opened ??= createStore('gaslab', 'drafts'));

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function areFiles(files: unknown): boolean {
  const isFile = (file: unknown) => isRecord(file) && typeof file.name === 'string' && typeof file.text === 'string';
  return Array.isArray(files) && files.length > 0 && files.every(isFile);
}

/** Anything else, such as a newer format, is left where it is and not shown. */
export function isStoredDraft(value: unknown): value is StoredDraft {
  if (!isRecord(value) || (value.format !== 1 && value.format !== 2) || !areFiles(value.files)) return false;
  return (
    [value.id, value.title].every((field) => typeof field === 'string') &&
    [value.revision, value.savedAt].every((field) => typeof field === 'number') &&
    (value.lesson === undefined || (isRecord(value.lesson) && areFiles(value.lesson.files)))
  );
}

/** Newest first; none if the browser forbids storage. */
export async function listDrafts(): Promise<StoredDraft[]> {
  try {
    return (await values<unknown>(store())).filter(isStoredDraft).sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

export async function readDraft(id: string): Promise<StoredDraft | undefined> {
  try {
    const value = await get<unknown>(id, store());
    return isStoredDraft(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** False, with nothing written, if what is stored is not the revision before this one. */
export function writeDraft(draft: StoredDraft): Promise<boolean> {
  return store()('readwrite', async (drafts) => {
    const old: unknown = await promisifyRequest(drafts.get(draft.id));
    if (old !== undefined && !(isStoredDraft(old) && old.revision === draft.revision - 1)) return false;
    drafts.put(draft, draft.id);
    // Left to commit by itself, it would wait for this tab, which the run of this very edit may freeze.
    drafts.transaction.commit();
    await promisifyRequest(drafts.transaction);
    return true;
  });
}

export function deleteDraft(id: string): Promise<void> {
  return del(id, store());
}
