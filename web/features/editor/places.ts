/** Between the engine's places, whose columns count code points, and the editor's offsets, which count UTF-16 units. */
import type { Text } from '@codemirror/state';
import type { Definition, Place } from '#engine';
import { clamp } from '../../base/math.js';

function offsetOf(doc: Text, lineNumber: number, column: number): number {
  if (lineNumber > doc.lines) return doc.length;
  const line = doc.line(clamp(lineNumber, 1, doc.lines));
  let offset = line.text.startsWith('\uFEFF') ? 1 : 0;
  for (let count = 1; count < column && offset < line.length; count++) {
    offset += (line.text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  }
  return line.from + offset;
}

export function rangeOf(doc: Text, place: Place): { from: number; to: number } {
  const from = offsetOf(doc, place.line, place.column);
  return { from, to: Math.max(from, offsetOf(doc, place.endLine, place.endColumn)) };
}

const DRAWN_KINDS: readonly Definition['kind'][] = ['ability', 'effect', 'attribute', 'tag', 'cue'];

/** The innermost definition around a line, of those that have lanes. */
export function definitionAt(definitions: readonly Definition[], file: string, line: number): Definition | undefined {
  const length = ({ place }: Definition) => (place ? place.endLine - place.line : 0);
  const covers = (place: Place | null) => place?.file === file && place.line <= line && line <= lastLineOf(place);
  const around = definitions.filter(({ kind, place }) => DRAWN_KINDS.includes(kind) && covers(place));
  return around.sort((a, b) => length(a) - length(b))[0];
}

export function lastLineOf(place: Place): number {
  return place.endColumn === 1 ? Math.max(place.line, place.endLine - 1) : place.endLine;
}
