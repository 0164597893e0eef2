/** Follows the folder that `gaslab serve` was given. Nothing is written back: an edit in the page makes a draft. */
import type { SourceFile } from '#engine';
import { Draft } from '../../state/document/draft.svelte.js';
import type { Link } from '../../base/link/link.js';
import { foreignNames } from '../../engine/client.js';
import { FolderDecoder } from '../../base/project/folder-decoder.js';
import { trouble } from '../../state/trouble.svelte.js';
import { notices } from '../../ui/notices.svelte.js';
import { mergeFolder } from './merge.js';
import { words } from './words.js';

type SentFile = SourceFile | { readonly name: string; readonly base64: string };

/** What wasm/command/follower.ts sends. */
interface FolderState {
  readonly title: string;
  readonly files?: readonly SentFile[];
  readonly error?: string;
}

let stream: EventSource | undefined;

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

function update(draft: Draft, before: readonly SourceFile[], after: readonly SourceFile[]): void {
  const { files, overwritten } = mergeFolder(before, after, draft.files);
  if (overwritten.length > 0) {
    new Draft(words.keptTitle(draft.title), draft.files).save();
    notices.show(words.replaced(overwritten.join(', ')));
  }
  const wasShown = draft.shownFile === '' || draft.has(draft.shownFile);
  draft.files = files;
  if (wasShown && !draft.has(draft.shownFile)) draft.shownFile = files[0]?.name ?? '';
}

/** If no folder is served, it says so and gives an empty draft. */
export function openFolder(origin: Link['source']): Promise<Draft> {
  const draft = new Draft('', [], origin);
  let known: readonly SourceFile[] = [];
  let connection: 'new' | 'open' | 'lost' = 'new';
  // A state may wait for the engine, and a later one must not overtake it.
  let taken = Promise.resolve();
  stream?.close();
  const events = (stream = new EventSource('folder/events'));
  return new Promise((resolve) => {
    events.onmessage = ({ data }: MessageEvent<string>) => {
      const { title, files: sent, error } = JSON.parse(data) as FolderState;
      if (connection === 'new') draft.title = title;
      if (connection === 'lost') notices.show(words.back);
      if (error !== undefined) notices.show(words.unreadable(error));
      connection = 'open';
      taken = taken.then(async () => {
        const files = (sent && (await accepted(sent))) ?? known;
        update(draft, known, files);
        known = files;
        resolve(draft);
      });
    };
    events.onerror = () => {
      if (connection !== 'lost') notices.show(connection === 'new' ? words.notServed : words.lost);
      connection = 'lost';
      resolve(draft);
    };
  });
}
