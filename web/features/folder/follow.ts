/** Follows the folder that `gaslab serve` was given. Nothing is written back: an edit in the page makes a draft. */
import type { SourceFile } from '#engine';
import { Draft } from '../../state/document/draft.svelte.js';
import { foreignNames } from '../../engine/client.js';
import { FolderDecoder } from '../../base/project/folder-decoder.js';
import { trouble } from '../../state/trouble.svelte.js';
import { notices } from '../../ui/notices.svelte.js';
import { words } from './words.js';
import { isSameText, mergeFiles, type Revision } from '../../base/project/change.js';
import type { Session } from '../../state/session.svelte.js';
import { formatLink } from '../../base/link/link.js';
import { listDrafts } from '../../base/storage/drafts.js';

type SentFile = SourceFile | { readonly name: string; readonly base64: string };

/** What wasm/command/follower.ts sends. */
interface FolderState {
  readonly title: string;
  readonly files?: readonly SentFile[];
  readonly error?: string;
}

async function decoded(sent: readonly SentFile[]): Promise<SourceFile[]> {
  const decoder = new FolderDecoder();
  const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const files = sent.map((file) =>
    'text' in file ? file : { name: file.name, text: decoder.decode(file.name, bytesOf(file.base64)) },
  );
  await decoder.confirm(foreignNames);
  return files;
}

/** Undefined if one is refused. The reason stays up until the folder is read without it. */
async function accepted(sent: readonly SentFile[]): Promise<SourceFile[] | undefined> {
  const files = await trouble.guard(words.waiting, () => decoded(sent));
  if (files && trouble.current?.title === words.waiting) trouble.current = null;
  return files;
}

function update(draft: Draft, title: string, onDisk: Revision): void {
  const isOpening = !draft.folder;
  const { files, overwritten } = mergeFiles(draft.folder?.files ?? [], onDisk, draft.files);
  if (overwritten.length > 0) {
    new Draft(words.keptTitle(draft.title), draft.files).save();
    notices.show(words.replaced(overwritten.join(', ')));
  }
  // A file that both lists hold is stored once.
  const byName = new Map(files.map((file) => [file.name, file]));
  const shared = onDisk.map((file) => {
    const own = byName.get(file.name);
    return own?.text === file.text ? own : file;
  });
  draft.dispatch({ files, folder: { title, files: shared }, isOpening, ...(isOpening && { title }) });
  if (isOpening && !draft.isPassing) void offerEarlierEdits(title);
}

function goOnWith(id: string): void {
  location.hash = formatLink({ source: { kind: 'folder', value: id }, options: {} });
}

/** For a draft of a folder that was opened as any other is. */
export function offerToFollow({ title, saver }: Draft): void {
  notices.show(words.notFollowed(title), { label: words.follow, run: () => goOnWith(saver.id) });
}

async function offerEarlierEdits(title: string): Promise<void> {
  const earlier = (await listDrafts()).find(({ folder }) => folder?.title === title);
  if (earlier?.folder && !isSameText(earlier.files, earlier.folder.files))
    notices.show(words.hasEarlier, { label: words.openEarlier, run: () => goOnWith(earlier.id) });
}

/** Goes on until the function that it gives is called. */
export function followFolder(session: Session, draft: Draft): () => void {
  let connection: 'new' | 'open' | 'lost' = 'new';
  // A state may wait for the engine, and a later one must not overtake it.
  let taken = Promise.resolve();
  const events = new EventSource('folder/events');
  events.onmessage = ({ data }: MessageEvent<string>) => {
    const { title, files: sent, error } = JSON.parse(data) as FolderState;
    if (draft.folder && draft.folder.title !== title) {
      if (!draft.isUntouched) notices.show(words.another(draft.title));
      session.open(new Draft('', [], { kind: 'folder', value: '' }));
      return;
    }
    if (connection === 'lost') notices.show(words.back);
    if (error !== undefined) notices.show(words.unreadable(error));
    connection = 'open';
    taken = taken.then(async () => {
      const files = sent && (await accepted(sent));
      if (files) update(draft, title, files);
    });
  };
  events.onerror = () => {
    if (connection !== 'lost') notices.show(connection === 'new' ? words.notServed : words.lost);
    connection = 'lost';
  };
  return () => events.close();
}
