/** A gap is a run of whole lines of the solved project, found whatever their depth, and what stands in their place. */
import type { SourceFile } from '#engine';

export interface Stretch {
  readonly file: string;
  /** The first line, from 0, and the one after the last. */
  readonly from: number;
  readonly to: number;
}

export interface Gap extends Stretch {
  readonly start: string;
  readonly wrong: string | undefined;
}

const linesOf = (text: string) => text.split(/\r?\n/);
const indentOf = (line = '') => line.slice(0, line.length - line.trimStart().length);
const snippetLines = (snippet: string) => (snippet.trim() === '' ? [] : linesOf(snippet.trimEnd()));

const withoutDepth = (lines: string[]) => `\n${lines.map((line) => line.trim()).join('\n')}\n`;

/** The first and the last place in each file, which is enough to tell whether there is just one. */
export function findLines(files: readonly SourceFile[], snippet: string): Stretch[] {
  const lines = snippetLines(snippet);
  if (lines.length === 0) return [];
  const wanted = withoutDepth(lines);
  return files.flatMap(({ name, text }) => {
    const flat = withoutDepth(linesOf(text));
    const offsets = [...new Set([flat.indexOf(wanted), flat.lastIndexOf(wanted)])].filter((offset) => offset >= 0);
    const firstLines = offsets.map((offset) => linesOf(flat.slice(0, offset)).length - 1);
    return firstLines.map((from) => ({ file: name, from, to: from + lines.length }));
  });
}

export function overlaps(a: Stretch, b: Stretch): boolean {
  return a.file === b.file && a.from < b.to && b.from < a.to;
}

/** For each line of a text and for its end, where that is once some lines have been changed and some added. */
function movedLines(before: string[], after: string[]): number[] {
  const moved: number[] = [];
  let added = 0;
  for (const [index, line] of before.entries()) {
    const room = Math.max(0, after.length - before.length - added);
    const isChanged = after[index + added + 1] === before[index + 1] && after[index + added] !== line;
    const further = isChanged ? 0 : after.slice(index + added, index + added + room + 1).indexOf(line);
    added += Math.max(0, further);
    moved.push(index + added);
  }
  return [...moved, after.length];
}

/** What has become of each gap's snippet, where `after` is `withGaps(solution, gaps, choose)` with small edits. */
export function snippetsIn(
  after: readonly SourceFile[],
  solution: readonly SourceFile[],
  gaps: readonly Gap[],
  choose: (gap: Gap) => string | undefined,
): (string | undefined)[] {
  const before = withGaps(solution, gaps, choose);
  const lengthOf = (gap: Gap) =>
    choose(gap) === undefined ? gap.to - gap.from : snippetLines(choose(gap) ?? '').length;
  return gaps.map((gap) => {
    const [old = [], now = []] = [before, after].map((files) =>
      linesOf(files.find(({ name }) => name === gap.file)?.text ?? ''),
    );
    const earlier = gaps.filter(({ file, from }) => file === gap.file && from < gap.from);
    const from = earlier.reduce((line, each) => line + lengthOf(each) - (each.to - each.from), gap.from);
    const moved = movedLines(old, now);
    const lines = now.slice(moved[from], moved[from + lengthOf(gap)]);
    if (lines.join('\n') === old.slice(from, from + lengthOf(gap)).join('\n')) return undefined;
    const depth = indentOf(lines[0]).length;
    return lines.map((line) => line.slice(Math.min(depth, indentOf(line).length))).join('\n');
  });
}

/** The project with each gap's lines replaced, at their depth. A gap for which `choose` has nothing stays solved. */
export function withGaps(
  files: readonly SourceFile[],
  gaps: readonly Gap[],
  choose: (gap: Gap) => string | undefined,
): SourceFile[] {
  return files.map(({ name, text }) => {
    if (!gaps.some(({ file }) => file === name)) return { name, text };
    const lines = linesOf(text);
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    for (const gap of gaps.filter(({ file }) => file === name).sort((a, b) => b.from - a.from)) {
      const snippet = choose(gap);
      if (snippet === undefined) continue;
      const indent = indentOf(lines[gap.from]);
      lines.splice(gap.from, gap.to - gap.from, ...snippetLines(snippet).map((line) => line && indent + line));
    }
    return { name, text: lines.join(lineEnd) };
  });
}
