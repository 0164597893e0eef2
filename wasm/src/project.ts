/** What a load reports, and how files and definitions change from one load to the next. */
import type { LocalKind } from './editor.js';
import type { Definition, DefinitionSplice, Diagnostic, FileChanges, NameKind, SourceFile } from './records.js';

export type DefinitionKind = Exclude<NameKind, LocalKind | 'branch' | 'attributeSet' | 'unitVariable'>;

export interface ProjectInfo {
  /** False if any diagnostic is an error; the project cannot run then. */
  readonly ok: boolean;
  readonly description: string;
  readonly diagnostics: readonly Diagnostic[];
  /** The first is the default. */
  readonly scenarios: readonly string[];
  readonly definitions: readonly Definition[];
}

export function changesBetween(before: readonly SourceFile[], after: readonly SourceFile[]): FileChanges {
  const left = new Map(before.map(({ name, text }) => [name, text]));
  const written = after.filter(({ name, text }) => left.get(name) !== text);
  for (const { name } of after) left.delete(name);
  return { written, deleted: [...left.keys()] };
}

/** The definitions after a load, from those before it and its `changes`. */
export function spliced(before: readonly Definition[], changes: readonly DefinitionSplice[]): readonly Definition[] {
  return changes.reduce(
    (list, { start, removed, added }) => list.slice(0, start).concat(added, list.slice(start + removed)),
    before,
  );
}
