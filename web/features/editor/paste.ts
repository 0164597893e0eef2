/** Pasting over a whole file means "show me this", even in a project of many files that is about something else. */
import type { ProjectInfo, SourceFile } from '#engine';
import { Draft, type Transaction } from '../../state/document/draft.svelte.js';
import { missedName } from '../../state/document/missed-name.js';
import { inspect } from '../../engine/client.js';
import { LONE_FILE, LONE_STEM, stemOf } from '../../base/project/names.js';
import type { Session } from '../../state/session.svelte.js';
import { t } from '../../base/text/index.js';
import { notices } from '../../ui/notices.svelte.js';

export async function pasteOver(session: Session, paste: Transaction & { write: SourceFile }): Promise<void> {
  const { draft } = session;
  const { name: file, text } = paste.write;
  // A learner is pasting an answer.
  if (draft.lesson) return void draft.dispatch(paste);
  if (draft.files.length > 1 && draft.isUntouched) {
    openApart(session, text);
    return;
  }
  const before = draft.files;
  draft.dispatch(paste);
  if (draft.files.length === 1) return restoreName(draft, paste.gesture);

  const { files } = draft;
  const loads = [[{ name: file, text }], files].map((some) => inspect(some).catch(() => undefined));
  const [alone, together] = await Promise.all(loads);
  if (!alone?.ok || !standsAlone(alone, file) || session.draft.files !== files) return;
  if (together?.ok) {
    session.rerun({ scenario: alone.scenarios[0] });
    return;
  }
  draft.dispatch({ files: before, gesture: paste.gesture });
  openApart(session, text);
}

async function restoreName(draft: Draft, gesture?: object): Promise<void> {
  const { files } = draft;
  const name = await missedName(draft);
  if (name) draft.dispatch({ from: files, files: files.map(({ text }) => ({ name, text })), gesture });
}

/** It has a scenario of its own, or it is a skill file, whose ability is named after it. */
function standsAlone({ definitions }: ProjectInfo, file: string): boolean {
  return definitions.some(({ kind, name, place }) =>
    kind === 'scenario' ? place : kind === 'ability' && name === stemOf(file),
  );
}

function openApart(session: Session, text: string): void {
  const original = session.draft;
  const apart = new Draft(t.drafts.pasted, [{ name: LONE_FILE, text }]);
  session.open(apart);
  apart.save();
  void restoreName(apart);
  notices.show(t.drafts.pastedApart, {
    label: t.drafts.pasteInstead(original.title),
    run() {
      original.shownFile = original.freeName(LONE_STEM);
      original.dispatch({ write: { name: original.shownFile, text } });
      session.open(original);
    },
  });
}
