/** How a project carries a lesson. This much is part of the first picture; the rest of the folder loads on demand. */
import type { SourceFile } from '#engine';

export const LESSON_FILE = 'lesson.yaml';

/** Kept beside a learner's files, where no edit reaches it. It is stored with their draft. */
export interface CarriedLesson {
  /** Empty unless it is one of the course's. */
  readonly id: string;
  /** The teacher's project: solved, and with its lesson file. */
  readonly files: readonly SourceFile[];
}

export function hasLessonFile(files: readonly SourceFile[]): boolean {
  return files.some(({ name }) => name === LESSON_FILE);
}

/** The lesson that a draft is an attempt at, or that its own files are. */
export function carriedBy({ lesson, files }: { lesson?: CarriedLesson; files: readonly SourceFile[] }) {
  return lesson ?? (hasLessonFile(files) ? { id: '', files } : undefined);
}
