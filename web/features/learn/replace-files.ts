import type { SourceFile } from '#engine';
import { applyEdits } from '../editor/history.js';
import type { Session } from '../../state/session.svelte.js';
import { t } from '../../base/text/index.js';
import { notices } from '../../ui/notices.svelte.js';

/** Files that the learner added stay. What is written over can be had back, here or by the editor's undo. */
export function replaceFiles(session: Session, files: readonly SourceFile[], news: string): void {
  const { draft } = session;
  if (files.every(({ name, text }) => draft.textOf(name) === text)) return;
  const added = draft.files.filter((file) => !files.some(({ name }) => name === file.name));
  notices.show(news, { label: t.undo, run: applyEdits(session, [...files, ...added]) });
}
