import type { Place } from '#engine';
import { textsOf, type Revision } from './change.js';

export type LineAt = (place: Pick<Place, 'file' | 'line'>) => string[];

/** Gives a function from a place to the code points of its line, by which its columns count. */
export function linesIn(files: Revision): LineAt {
  const texts = textsOf(files);
  const lines = new Map<string, string[]>();
  return ({ file, line }) => {
    if (!lines.has(file)) lines.set(file, (texts.get(file) ?? '').replace(/^\uFEFF/, '').split(/\r\n?|\n/));
    return Array.from(lines.get(file)?.[line - 1] ?? '');
  };
}
