/** Applies the engine's edits, whose places count lines and code points, to files with any kind of line end. */
import type { Place, SourceFile, TextEdit } from '#engine';
import { lineStart } from './lines.js';
import { groupBy } from '../group-by.js';
import { withWritten } from '../project/change.js';

/** Gives a function from a line and a column to an offset in the text. */
export function offsetsIn(text: string): (line: number, column: number) => number {
  const starts = [text.startsWith('\uFEFF') ? 1 : 0];
  for (const end of text.matchAll(/\r\n?|\n/g)) starts.push(end.index + end[0].length);
  return (line, column) => {
    let offset = starts[line - 1] ?? text.length;
    for (let count = 1; count < column; count++) offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
    return offset;
  };
}

/** The other way round. */
export function placeAt(file: string, text: string, offset: number): Place {
  const line = text.slice(0, offset).split('\n').length;
  const column = Array.from(text.slice(lineStart(text, offset), offset).replace('\uFEFF', '')).length + 1;
  return { file, line, column, endLine: line, endColumn: column };
}

/** Each file's edits are in order, and do not overlap. */
export function withEdits(files: readonly SourceFile[], edits: readonly TextEdit[]): SourceFile[] {
  const byFile = groupBy(edits, ({ place }) => place.file);
  return files.map((file) => {
    const own = byFile.get(file.name);
    if (!own) return file;
    const offsetOf = offsetsIn(file.text);
    const splice = (text: string, { place, text: insert }: TextEdit) =>
      text.slice(0, offsetOf(place.line, place.column)) + insert + text.slice(offsetOf(place.endLine, place.endColumn));
    return { name: file.name, text: own.reduceRight(splice, file.text) };
  });
}

/** Changes one file, or adds it. Null if `change` gives null. */
export function withFile(
  files: readonly SourceFile[] | null,
  name: string,
  change: (text: string) => string | null,
): readonly SourceFile[] | null {
  const old = files?.find((file) => file.name === name);
  const text = files && change(old?.text ?? '');
  if (!files || text === null) return null;
  return withWritten(files, { name, text });
}

export function isInside(inner: Place, outer: Place): boolean {
  const order = (line: number, column: number) => inner.line - line || inner.column - column;
  return inner.file === outer.file && order(outer.line, outer.column) >= 0 && order(outer.endLine, outer.endColumn) < 0;
}
