/** Brings projects in from disk. It loads on demand, with the zip reader. */
import { Draft } from '../../state/document/draft.svelte.js';
import { joinTables } from '../../state/document/table-actions.js';
import { upgradeDraft } from '../../state/document/upgrade.js';
import { foreignNames } from '../../engine/client.js';
import type { Session } from '../../state/session.svelte.js';
import { notices } from '../../ui/notices.svelte.js';
import { areTables, readPicked, type Picked } from './read.js';
import { words } from '../../base/project/words.js';
import { withWritten } from '../../base/project/change.js';
import { asAttempt } from '../../state/lesson/attempt.js';

export { filesUnder } from './dropped.js';

/**
 * Opens them as a new draft, and offers to add them to the project that was open if they replace none of its files.
 * Tables are no project by themselves, so they join the open one.
 */
export async function openPicked(session: Session, picked: readonly Picked[]): Promise<void> {
  const project = await readPicked(picked, foreignNames);
  const { files } = project;
  if (areTables(picked)) return joinTables(session, files);
  const before = session.draft;
  const read = Draft.from(project);
  const wasRewritten = await upgradeDraft(read);
  // A saved page is a link in a file, so its lesson is for taking.
  const isPage = picked.length === 1 && picked.some(({ path }) => /\.html?$/i.test(path));
  const opened = isPage ? asAttempt(read) : read;
  session.open(opened);
  opened.save();

  function addInstead() {
    before.dispatch({ files: opened.files.reduce(withWritten, before.files) });
    before.shownFile = opened.shownFile;
    session.open(before);
  }
  const canAdd = !before.isUntouched && files.every(({ name }) => before.canName(name));
  if (!wasRewritten)
    notices.show(
      words.opened(files.length),
      canAdd ? { label: words.addTo(before.title), run: addInstead } : undefined,
    );
}
