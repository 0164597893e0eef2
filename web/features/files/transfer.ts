/** Brings projects in from disk, and sends them back. It loads on demand, with the zip reader. */
import { Draft } from '../../state/document/draft.svelte.js';
import { upgradeDraft } from '../../state/document/upgrade.js';
import { foreignNames } from '../../engine/client.js';
import { saveFile } from '../../base/save-file.js';
import type { Session } from '../../state/session.svelte.js';
import { notices } from '../../ui/notices.svelte.js';
import { fileNameFor } from '../../base/project/names.js';
import type { ProjectText } from '../../base/project/project-text.js';
import { readPicked, type Picked } from './read.js';
import { words } from '../../base/project/words.js';
import { writeZip } from '../../base/project/zip.js';

export { filesUnder } from './dropped.js';

/** Opens them as a new draft, and offers to add them to the project that was open if they replace none of its files. */
export async function openPicked(session: Session, picked: readonly Picked[]): Promise<void> {
  const project = await readPicked(picked, foreignNames);
  const { files } = project;
  const before = session.draft;
  const opened = Draft.from(project);
  const wasRewritten = await upgradeDraft(opened);
  session.open(opened);
  opened.save();

  function addInstead() {
    for (const { name, text } of opened.files) before.write(name, text);
    before.shownFile = opened.shownFile;
    session.open(before);
  }
  const canAdd = before.storage !== 'untouched' && files.every(({ name }) => before.canName(name));
  if (!wasRewritten)
    notices.show(
      words.opened(files.length),
      canAdd ? { label: words.addTo(before.title), run: addInstead } : undefined,
    );
}

export function downloadZip(project: ProjectText): void {
  saveFile(`${fileNameFor(project.title)}.zip`, new Blob([writeZip(project)], { type: 'application/zip' }));
}
