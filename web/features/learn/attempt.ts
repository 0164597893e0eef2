/** A learner's go at a lesson: a draft of its start, with the teacher's project kept beside it. */
import { Draft } from '../../state/document/draft.svelte.js';
import type { Link } from '../../base/link/link.js';
import { listDrafts } from '../../base/storage/drafts.js';
import { language } from '../../base/text/language.js';
import type { CarriedLesson } from '../../base/lesson/carried.js';
import { COURSE } from './course.js';
import { readLesson, tellingOf } from '../../base/lesson/format.js';

/** Undefined if the lesson has a fault. */
export function startAttempt(carried: CarriedLesson, origin: Link['source'] = null): Draft | undefined {
  const lesson = readLesson(carried.files);
  if ('fault' in lesson) return undefined;
  const draft = new Draft(tellingOf(lesson, language).Title, lesson.start, origin);
  draft.lesson = carried;
  draft.shownFile = lesson.gaps[0]?.file ?? draft.shownFile;
  return draft;
}

/** Where the learner left off, or else its start. Undefined if the course has no such lesson. */
export async function openCourseLesson(id: string): Promise<Draft | undefined> {
  const carried = COURSE.find((lesson) => lesson.id === id);
  if (!carried) return undefined;
  const begun = (await listDrafts()).find(({ lesson }) => lesson?.id === id);
  return begun ? Draft.fromStored(begun) : startAttempt(carried, { kind: 'lesson', value: id });
}
