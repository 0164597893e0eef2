/**
 * Inside `{ }` and `[ ]` the engine takes a line at any depth, and the `yaml` package only one that is deeper than its
 * block. A line break there is only a space, so it is hidden as one.
 */
import type { Document } from 'yaml';

/** Each costs another reading. */
const MOST_ROUNDS = 12;
const GAP = /[ \t]*(?:(?<=\s)#.*)?\r?\n(?:[ \t]*(?:#.*)?\r?\n)*[ \t]*/y;

/** Undefined unless that leaves no error. `documents` are what `read` gave for `text`. */
export function withFlowsJoined<Read extends Pick<Document, 'errors'>>(
  text: string,
  documents: readonly Read[],
  read: (text: string) => Read[],
): readonly Read[] | undefined {
  let [joined, found] = [text, documents];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const errors = found.flatMap(({ errors }) => errors);
    if (errors.length === 0) return found;
    const loose = errors.filter(({ code, message }) => code === 'BAD_INDENT' && message.startsWith('Flow'));
    const next = loose.reduce((mended, { pos }) => joinAt(mended, pos[0]), joined);
    if (next === joined) return undefined;
    [joined, found] = [next, read(next)];
  }
  return undefined;
}

/** Of the same length. A break inside a value stays, as spaces there would be part of it. */
function joinAt(text: string, offset: number): string {
  const from = endOfContentBefore(text, offset);
  GAP.lastIndex = from;
  const to = from + (GAP.exec(text)?.[0].length ?? 0);
  const isBetweenValues = /[[{,:]/.test(text.charAt(from - 1)) || /[\]},]/.test(text.charAt(to));
  return isBetweenValues ? text.slice(0, from) + ' '.repeat(to - from) + text.slice(to) : text;
}

/** Before the spaces, line breaks and comments that lead up to there. */
function endOfContentBefore(text: string, offset: number): number {
  for (let end = offset; end > 0;) {
    const start = text.lastIndexOf('\n', end - 1) + 1;
    const content = text
      .slice(start, end)
      .replace(/(^|\s)#[^"']*$/, '')
      .trimEnd();
    if (content !== '') return start + content.length;
    end = start - 1;
  }
  return 0;
}
