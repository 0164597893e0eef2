/** Revisions of a project's text, and the changes between them. */
import type { SourceFile } from '#engine';
import { applySplice, difference, type Splice } from '../splice/splice.js';

/** Every change makes a new list, so whatever keeps the list that it came from can tell whether it is current. */
export type Revision = readonly SourceFile[];

export interface Change {
  /** A file that is not there counts as empty. */
  readonly splices: readonly (Splice & { readonly file: string })[];
  /** All of the files, in order, unless they stay the same. */
  readonly names?: readonly string[];
}

export function textsOf(files: Revision): Map<string, string> {
  return new Map(files.map(({ name, text }) => [name, text]));
}

/** Adds the file if it is new. */
export function withWritten(files: Revision, written: SourceFile): Revision {
  const index = files.findIndex(({ name }) => name === written.name);
  return index < 0 ? [...files, written] : files.with(index, written);
}

export function changeBetween(before: Revision, after: Revision): Change {
  const texts = textsOf(before);
  const splices = after.flatMap(({ name, text }) => {
    const old = texts.get(name) ?? '';
    return old === text ? [] : { file: name, ...difference(old, text) };
  });
  const sameNames = before.length === after.length && before.every(({ name }, index) => name === after[index]?.name);
  return sameNames ? { splices } : { splices, names: after.map(({ name }) => name) };
}

export function isEmpty({ splices, names }: Change): boolean {
  return splices.length === 0 && !names;
}

export function isSameRevision(a: Revision, b: Revision): boolean {
  return a.length === b.length && a.every(({ name, text }, index) => name === b[index]?.name && text === b[index].text);
}

/** In whatever order. */
export function isSameText(a: Revision, b: Revision): boolean {
  const texts = textsOf(a);
  return a.length === b.length && b.every(({ name, text }) => texts.get(name) === text);
}

export function applyChange(files: Revision, { splices, names }: Change): Revision {
  const byName = new Map(files.map((file) => [file.name, file]));
  for (const { file: name, ...splice } of splices) {
    byName.set(name, { name, text: applySplice(byName.get(name)?.text ?? '', splice) });
  }
  return (names ?? [...byName.keys()]).map((name) => byName.get(name) ?? { name, text: '' });
}

export interface Merged {
  readonly files: Revision;
  /** Those that were changed on both sides, whose text in `ours` is now gone. */
  readonly overwritten: readonly string[];
}

/** Carries what changed from `before` to `after` over to `ours`, a whole file at a time. */
export function mergeFiles(before: Revision, after: Revision, ours: Revision): Merged {
  const [old, fresh] = [textsOf(before), textsOf(after)];
  const merged = new Map(ours.map((file) => [file.name, file]));
  const overwritten: string[] = [];
  for (const name of new Set([...old.keys(), ...fresh.keys()])) {
    const [was, now, own] = [old.get(name), fresh.get(name), merged.get(name)?.text];
    if (now === was) continue;
    if (own !== undefined && own !== was && own !== now) overwritten.push(name);
    if (now === undefined) merged.delete(name);
    else merged.set(name, { name, text: now });
  }
  return { files: [...merged.values()], overwritten };
}
