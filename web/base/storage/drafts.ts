/** Drafts in the browser's database. This is stored data: every format must stay readable. */
import { createStore, get, promisifyRequest, values, type UseStore } from 'idb-keyval';
import type { CarriedLesson } from '../lesson/carried.js';
import type { RunChoices } from '../link/link.js';
import type { Change, Revision } from '../project/change.js';

/** What takes a draft one step back, or forward again. */
export interface Step extends Change {
  readonly title?: string;
  readonly options?: RunChoices;
  /** What was selected in the text that was typed in. */
  readonly selection?: readonly { readonly anchor: number; readonly head: number }[];
}

/** In each, the next step is the last. */
export type Steps = Readonly<Record<'undo' | 'redo', readonly Step[]>>;

/** The folder that a draft follows, as it was last read. */
export interface FolderCopy {
  readonly title: string;
  readonly files: Revision;
}

export interface StoredDraft {
  /** They are laid out alike, and differ in what their text may say. */
  readonly format: 1 | 2;
  readonly id: string;
  /** Goes up with each save, which is how a tab notices that another has saved this draft. */
  readonly revision: number;
  readonly title: string;
  readonly savedAt: number;
  readonly files: Revision;
  readonly lesson?: CarriedLesson;
  readonly folder?: FolderCopy;
  readonly history?: Steps;
}

let opened: UseStore | undefined;
const store = () => (opened ??= createStore('gaslab', 'drafts'));

/** A channel does not hear itself, so sending has one of its own, and this tab is told along with the others. */
const CHANNEL = 'gaslab.drafts';
let sender: BroadcastChannel | undefined;
const announce = (id: string) => (sender ??= new BroadcastChannel(CHANNEL)).postMessage(id);

/** Gives the id of each draft that any tab writes or deletes, until the function that it returns is called. */
export function onDraftChange(listener: (id: string) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<string>) => listener(data);
  return () => channel.close();
}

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

/** False, with nothing written, unless the stored revision is `replaced`, which is undefined for none. */
export function writeDraft(draft: StoredDraft, replaced: number | undefined): Promise<boolean> {
  return store()('readwrite', async (drafts) => {
    const old: unknown = await promisifyRequest(drafts.get(draft.id));
    if (old === undefined ? replaced !== undefined : !isStoredDraft(old) || old.revision !== replaced) return false;
    drafts.put(draft, draft.id);
    // Left to commit by itself, it would wait for this tab, which the run of this very edit may freeze.
    drafts.transaction.commit();
    await promisifyRequest(drafts.transaction);
    announce(draft.id);
    return true;
  });
}

/** Gives what it deleted, which may be newer than any list of this tab. */
export function deleteDraft(id: string): Promise<StoredDraft | undefined> {
  return store()('readwrite', async (drafts) => {
    const old: unknown = await promisifyRequest(drafts.get(id));
    drafts.delete(id);
    await promisifyRequest(drafts.transaction);
    announce(id);
    return isStoredDraft(old) ? old : undefined;
  });
}
