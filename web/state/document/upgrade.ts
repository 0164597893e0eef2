/** What an earlier release stored may hold a slip that this one refuses. It is rewritten to mean what it did then. */
import { upgradeFiles } from '../../engine/client.js';
import { hasLessonFile } from '../../base/lesson/carried.js';
import { words } from '../../base/project/words.js';
import { notices } from '../../ui/notices.svelte.js';
import type { Draft } from './draft.svelte.js';
import { rewrites } from './rewrites.svelte.js';

async function upgradeProject(files: Draft['files'], isOld: boolean): ReturnType<typeof upgradeFiles> {
  const ofLesson =
    hasLessonFile(files) && (await (await import('../../base/lesson/upgrade.js')).upgradeLesson(files, upgradeFiles));
  return ofLesson || (isOld ? upgradeFiles(files) : { files, changes: [] });
}

/** Fit to run on this release. */
export async function upgraded(draft: Draft): Promise<Draft> {
  if (draft.isOld || (draft.source?.kind === 'p' && hasLessonFile(draft.files))) await upgradeDraft(draft);
  return draft;
}

/** Says whether anything was rewritten. Nothing is stored until the next edit; if the engine fails, the draft stays old. */
export async function upgradeDraft(draft: Draft): Promise<boolean> {
  try {
    const { files, changes } = await upgradeProject(draft.files, draft.isOld);
    if (draft.lesson)
      draft.lesson = { ...draft.lesson, files: (await upgradeProject(draft.lesson.files, false)).files };
    if (changes.length > 0) draft.dispatch({ files, isOpening: true });
    draft.isOld = false;
    if (changes.length === 0) return false;
    notices.show(words.upgraded(changes.length), { label: words.showRewrites, run: () => (rewrites.shown = changes) });
    return true;
  } catch {
    return false;
  }
}
