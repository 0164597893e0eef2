/** Adding, renaming and deleting files, from the editor's menu and from the sidebar. */
import type { Session } from '../session.svelte.js';
import { t } from '../../base/text/index.js';
import { overlays } from '../../ui/overlays.svelte.js';
import { LONE_STEM } from '../../base/project/names.js';
import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
import { openDialog } from '../../ui/dialogs.js';
import { trouble } from '../trouble.svelte.js';
import { commit } from './commit.js';

function askForName({ draft }: Session, title: string, value: string, accept: (name: string) => void): void {
  const problem = (name: string) => (name === value || draft.canName(name) ? '' : t.editor.badName);
  overlays.prompt = { title, label: t.editor.fileName, value, problem, accept };
}

export function addFile(session: Session): void {
  askForName(session, t.editor.add, session.draft.freeName(LONE_STEM), (name) => {
    session.draft.dispatch({ write: { name, text: '' } });
    session.edit(name);
  });
}

export function renameFile(session: Session, file: string): void {
  askForName(session, t.editor.rename, file, (name) => {
    const { draft } = session;
    void trouble.guard(t.editor.rename, async () => {
      const { withFileRenamed } = await import('../../base/splice/table-lines.js');
      draft.dispatch({ files: withFileRenamed(draft.files, file, name) });
    });
  });
}

export function deleteFile({ draft }: Session, name: string): void {
  const text = draft.textOf(name)?.trim() ?? '';
  function onconfirm(): void {
    commit(draft, { files: draft.files.filter((file) => file.name !== name) }, t.editor.deleted(name));
  }
  if (text === '') return onconfirm();
  const question = { title: t.editor.deleteTitle(name), text: t.editor.deleteHint(text.split('\n').length) };
  openDialog(ConfirmDialog, { ...question, verb: t.editor.delete, onconfirm });
}
