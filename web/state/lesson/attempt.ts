/** A learner's go at a lesson: a draft of its start, with the teacher's project kept beside it. */
import { carriedBy, type CarriedLesson } from '../../base/lesson/carried.js';
import { readLesson, tellingOf } from '../../base/lesson/format.js';
import type { Link } from '../../base/link/link.js';
import { isSameText } from '../../base/project/change.js';
import { listDrafts } from '../../base/storage/drafts.js';
import { language } from '../../base/text/language.js';
import { Draft, unstored } from '../document/draft.svelte.js';

/** Undefined if the lesson has a fault. */
export function startAttempt(carried: CarriedLesson, origin: Link['source'] = null): Draft | undefined {
  const lesson = readLesson(carried.files);
  if ('fault' in lesson) return undefined;
  const draft = new Draft(tellingOf(lesson, language).Title, lesson.start, origin);
  draft.lesson = carried;
  draft.shownFile = lesson.gaps[0]?.file ?? draft.shownFile;
  return draft;
}

/** A lesson that someone shared is for taking. One with a fault opens as it is, which shows the fault. */
export function asAttempt(shared: Draft): Draft {
  const carried = shared.lesson ? undefined : carriedBy(shared);
  return (carried && startAttempt(carried, shared.source)) ?? shared;
}

/** Where the learner left off with the lesson that this draft holds, or is an attempt at. */
export async function begunAttempt(draft: Draft): Promise<Draft | undefined> {
  const wanted = carriedBy(draft);
  const isAtIt = ({ lesson }: { readonly lesson?: CarriedLesson }) =>
    lesson && lesson.id === wanted?.id && (lesson.id !== '' || isSameText(lesson.files, wanted.files));
  const stored = (await listDrafts()).find(isAtIt);
  return [...unstored].findLast(isAtIt) ?? (stored && Draft.fromStored(stored));
}
