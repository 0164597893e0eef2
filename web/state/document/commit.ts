import { mergeFiles } from '../../base/project/change.js';
import { t } from '../../base/text/index.js';
import { notices } from '../../ui/notices.svelte.js';
import type { Draft, Transaction } from './draft.svelte.js';

/** Dispatches it, and says so with a way back that leaves later edits alone. */
export function commit(draft: Draft, transaction: Transaction, message: string): void {
  const before = draft.files;
  if (!draft.dispatch(transaction)) return notices.show(t.editor.movedOn);
  const after = draft.files;
  function takeBack(): void {
    if (draft.files === after) return draft.travel('undo');
    const { files, overwritten } = mergeFiles(after, before, draft.files);
    if (overwritten[0] === undefined && files.length > 0) draft.dispatch({ files });
    else notices.show(t.editor.editedSince(overwritten[0] ?? draft.title));
  }
  if (after !== before) notices.show(message, { label: t.undo, run: takeBack });
}
