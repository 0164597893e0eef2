import type { SourceFile } from '#engine';
import { commit } from '../../state/document/commit.js';
import type { Session } from '../../state/session.svelte.js';
import { withWritten } from '../../base/project/change.js';

/** Files that the learner added stay. */
export function replaceFiles({ draft }: Session, files: readonly SourceFile[], news: string): void {
  commit(draft, { files: files.reduce(withWritten, draft.files) }, news);
}
