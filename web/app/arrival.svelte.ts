/** What happens once a link's project has run, in the sandbox and in the player alike. */
import { untrack } from 'svelte';
import type { Draft } from '../state/document/draft.svelte.js';
import type { Link } from '../base/link/link.js';
import { missedName } from '../state/document/missed-name.js';
import { readBuiltIns } from '../engine/client.js';
import type { Session } from '../state/session.svelte.js';
import { announceFirstPicture } from '../base/first-picture.js';
import { selectByName } from '../state/sharing/selection.js';

/** A long run, or none, must not keep the editor away. */
const PATIENCE_AFTER_ENGINE_MS = 1_500;

const folders = () => import('../features/folder/follow.js');

/** `linkOf` is asked as each draft opens, and gives its link if it came by one. */
export function attendArrivals(session: Session, linkOf: () => Link | undefined): void {
  const { runner } = session;
  // Asking this also starts the engine's download, without waiting for the project's.
  readBuiltIns().then(() => setTimeout(announceFirstPicture, PATIENCE_AFTER_ENGINE_MS), announceFirstPicture);
  $effect(() => {
    if (session.frame.answer || runner.failure || (runner.load && !runner.run)) announceFirstPicture();
  });

  $effect(() => {
    if (session.draft.original?.kind === 'src' && runner.load?.info.ok === false)
      void untrack(() => nameLoneFile(session.draft));
  });

  $effect(() => {
    const { draft } = session;
    if (!draft.followsFolder) return void (draft.folder && folders().then(({ offerToFollow }) => offerToFollow(draft)));
    const stop = folders().then(({ followFolder }) => followFolder(session, draft));
    return () => void stop.then((close) => close());
  });

  const arrival = $derived({ draft: session.draft, link: untrack(linkOf) });
  let attended: typeof arrival | undefined;
  $effect(() => {
    const { run } = session;
    if (!run || arrival === attended) return;
    const { link } = (attended = arrival);
    if (link?.select) void untrack(() => selectByName(session, run, link));
  });
}

/** This is no edit: the link opens the same way every time, so nothing is stored. */
async function nameLoneFile(draft: Draft): Promise<void> {
  const name = await missedName(draft);
  if (name === undefined || !draft.original) return;
  draft.dispatch({ files: draft.files.map(({ text }) => ({ name, text })), isOpening: true });
}
