/** Follows the folder that `gaslab serve` was given. Nothing is written back: an edit in the page makes a draft. */
import type { SourceFile } from '#engine';
import { Draft } from '../drafts/draft.svelte.js';
import type { Link } from '../drafts/link.js';
import { notices } from '../ui/notices.svelte.js';
import { mergeFolder } from './merge.js';
import { words } from './words.js';

/** What wasm/command/follower.ts sends. */
interface FolderState {
  readonly title: string;
  readonly files?: readonly SourceFile[];
  readonly error?: string;
}

let stream: EventSource | undefined;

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
  stream?.close();
  const events = (stream = new EventSource('folder/events'));
  return new Promise((resolve) => {
    events.onmessage = ({ data }: MessageEvent<string>) => {
      const { title, files = known, error } = JSON.parse(data) as FolderState;
      if (connection === 'new') draft.title = title;
      if (connection === 'lost') notices.show(words.back);
      if (error !== undefined) notices.show(words.unreadable(error));
      connection = 'open';
      update(draft, known, files);
      known = files;
      resolve(draft);
    };
    events.onerror = () => {
      if (connection !== 'lost') notices.show(connection === 'new' ? words.notServed : words.lost);
      connection = 'lost';
      resolve(draft);
    };
  });
}
