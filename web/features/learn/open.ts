/** Where links meet lessons. */
import { balance } from '../balance/entry.svelte.js';
import type { Draft } from '../../state/document/draft.svelte.js';
import { Refusal } from '../../base/project/refusal.js';
import { hasLessonFile } from '../../base/lesson/carried.js';
import { entryWords } from './entry-words.js';

export async function openLesson(id: string): Promise<Draft> {
  const draft = await (await import('./attempt.js')).openCourseLesson(id);
  if (!draft) throw new Refusal(entryWords.noLesson(id));
  balance.open = false; // It would cover the panels that the text points at.
  return draft;
}

/** A lesson in a shared link is for taking. One with a fault opens as it is, which shows the fault. */
export async function asAttempt(linked: Draft): Promise<Draft> {
  if (linked.source?.kind !== 'p' || !hasLessonFile(linked.files)) return linked;
  return (await import('./attempt.js')).startAttempt({ id: '', files: linked.files }, linked.source) ?? linked;
}
