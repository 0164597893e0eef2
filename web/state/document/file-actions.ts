/** Adding, renaming and deleting files, from the editor's menu and from the sidebar. */
import { LONE_STEM } from '../../app/open.js';
import type { Session } from '../session.svelte.js';
import { t } from '../../base/text/index.js';
import { notices } from '../../ui/notices.svelte.js';
import { overlays } from '../../ui/overlays.svelte.js';

function askForName({ draft }: Session, title: string, value: string, accept: (name: string) => void): void {
  const problem = (name: string) => (name === value || draft.canName(name) ? '' : t.editor.badName);
  overlays.prompt = { title, label: t.editor.fileName, value, problem, accept };
}

export function addFile(session: Session): void {
  askForName(session, t.editor.add, session.draft.freeName(LONE_STEM), (name) => {
    session.draft.write(name, '');
    session.edit(name);
  });
}

export function renameFile(session: Session, file: string): void {
  askForName(session, t.editor.rename, file, (name) => session.draft.renameFile(file, name));
}

export function deleteFile({ draft }: Session, name: string): void {
  const text = draft.textOf(name) ?? '';
  const restore = () => draft.write(draft.canName(name) ? name : draft.freeName(LONE_STEM), text);
  draft.deleteFile(name);
  notices.show(t.editor.deleted(name), { label: t.undo, run: restore });
}
