/** Pasting over a whole file means "show me this", even in a project of many files that is about something else. */
import type { ProjectInfo } from '#engine';
import { Draft } from '../../state/document/draft.svelte.js';
import { missedName } from '../../state/document/missed-name.js';
import { LONE_FILE, LONE_STEM } from '../../app/open.js';
import { inspect } from '../../engine/client.js';
import { stemOf } from '../../base/project/names.js';
import type { Session } from '../../state/session.svelte.js';
import { t } from '../../base/text/index.js';
import { notices } from '../../ui/notices.svelte.js';

export async function pasteOver(session: Session, file: string, text: string): Promise<void> {
  const { draft } = session;
  const before = draft.textOf(file) ?? '';
  if (draft.files.length > 1 && draft.storage === 'untouched') {
    openApart(session, text);
    return;
  }
  draft.write(file, text);
  if (draft.files.length === 1) return restoreName(draft);

  const { files } = draft;
  const loads = [[{ name: file, text }], files].map((some) => inspect(some).catch(() => undefined));
  const [alone, together] = await Promise.all(loads);
  if (!alone?.ok || !standsAlone(alone, file) || session.draft.files !== files) return;
  if (together?.ok) {
    session.rerun({ scenario: alone.scenarios[0] });
    return;
  }
  draft.write(file, before);
  openApart(session, text);
}

async function restoreName(draft: Draft): Promise<void> {
  const { files } = draft;
  const name = await missedName(draft);
  if (name && files[0] && draft.files === files) draft.renameFile(files[0].name, name);
}

/** It has a scenario of its own, or it is a skill file, whose ability is named after it. */
function standsAlone({ definitions }: ProjectInfo, file: string): boolean {
  return definitions.some(({ kind, name, place }) =>
    kind === 'scenario' ? place : kind === 'ability' && name === stemOf(file),
  );
}

function openApart(session: Session, text: string): void {
  const { draft } = session;
  // The editor's copy of an untouched sample holds the paste, so the way back is to a fresh one.
  const original = draft.storage === 'untouched' ? new Draft(draft.title, draft.files) : draft;
  const apart = new Draft(t.drafts.pasted, [{ name: LONE_FILE, text }]);
  session.open(apart);
  apart.save();
  void restoreName(apart);
  notices.show(t.drafts.pastedApart, {
    label: t.drafts.pasteInstead(original.title),
    run() {
      original.shownFile = original.freeName(LONE_STEM);
      original.write(original.shownFile, text);
      session.open(original);
    },
  });
}
