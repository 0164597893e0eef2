/** The built-in lessons: every folder of samples/lessons, in the order of the numbers that start their names. */
import { LESSON_FILE, type CarriedLesson } from '../../base/lesson/carried.js';
import { isSameText } from '../../base/project/change.js';
import { Refusal } from '../../base/project/refusal.js';
import type { Draft } from '../../state/document/draft.svelte.js';
import { startAttempt } from '../../state/lesson/attempt.js';
import { entryWords } from './entry-words.js';
import { groupBy } from '../../base/group-by.js';

const TEXTS = import.meta.glob<string>('../../../samples/lessons/*/*.{yaml,yml,lua}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const found = Object.entries(TEXTS)
  .map(([path, text]) => {
    const [folder = '', name = ''] = path.split('/').slice(-2);
    return { folder, name, text };
  })
  .sort((a, b) => a.folder.localeCompare(b.folder, 'en') || a.name.localeCompare(b.name, 'en'));

/** An id leaves the number out, so that links outlive a new order. */
export const COURSE: readonly CarriedLesson[] = [...groupBy(found, ({ folder }) => folder)].map(([folder, files]) => ({
  id: folder.replace(/^\d+-/, ''),
  files: files.map(({ name, text }) => ({ name, text })),
}));

/** The index of the second part's first lesson. */
export const PART_TWO = COURSE.findIndex(({ id }) => id === 'meta-attributes');

/** An attempt keeps the lesson as it was begun. If only its words have been mended since, the learner gets those. */
export function withPresentWords(begun: CarriedLesson): CarriedLesson {
  const projectOf = ({ files }: CarriedLesson) => files.filter(({ name }) => name !== LESSON_FILE);
  return COURSE.find((now) => now.id === begun.id && isSameText(projectOf(now), projectOf(begun))) ?? begun;
}

/** Throws a `Refusal` if the course has no such lesson. */
export function startLesson(id: string): Draft {
  const carried = COURSE.find((lesson) => lesson.id === id);
  const draft = carried && startAttempt(carried, { kind: 'lesson', value: id });
  if (!draft) throw new Refusal(entryWords.noLesson(id));
  return draft;
}
