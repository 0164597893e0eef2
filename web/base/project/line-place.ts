import type { Place } from '#engine';

/** Whole lines of a file, from `line` up to `endLine`; by default, the start of one. */
export function linePlace(file: string, line = 1, endLine = line): Place {
  return { file, line, column: 1, endLine, endColumn: 1 };
}
