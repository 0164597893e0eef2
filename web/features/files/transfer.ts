/** Brings projects in from disk. It loads on demand, with the zip reader. */
import type { Interpolation, SourceFile } from '#engine';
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
import { isTable } from '../../base/project/names.js';
import { trouble } from '../../state/trouble.svelte.js';
import { openDialog } from '../../ui/dialogs.js';
import ImportDialog from './ImportDialog.svelte';
import { convert, joinUnreal, sortPicked } from './unreal.js';

export { filesUnder } from './dropped.js';

/** Unreal's files come last, so that they join any project that came with them. */
export async function openPicked(session: Session, picked: readonly Picked[]): Promise<void> {
  const { unreal, others } = await sortPicked(picked);
  if (others.length > 0 || unreal.length === 0) await openOwn(session, others);
  if (unreal.length > 0) await offerImport(session, unreal);
}

/** It asks first only if there is something to say. */
async function offerImport(session: Session, files: readonly SourceFile[]): Promise<void> {
  const conversions = await convert(files, session.draft.files);
  if (conversions.every(({ diagnostics }) => diagnostics.length === 0)) return joinUnreal(session, files);
  const guarded = (action: () => Promise<void>) => void trouble.guard(words.notOpened, action);
  const mayBeOrdinary = files.every(({ name, text }) => isTable(name) && !text.includes('---'));
  openDialog(ImportDialog, {
    conversions,
    onimport: (interpolation: Interpolation) => guarded(() => joinUnreal(session, files, interpolation)),
    onkeep: mayBeOrdinary ? () => guarded(() => joinTables(session, files)) : undefined,
  });
}

/**
 * Opens them as a new draft, and offers to add them to the project that was open if they replace none of its files.
 * Tables are no project by themselves, so they join the open one.
 */
async function openOwn(session: Session, picked: readonly Picked[]): Promise<void> {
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
