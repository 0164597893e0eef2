import type { SourceFile } from '#engine';

type Files = readonly SourceFile[];

export interface Merged {
  readonly files: Files;
  /** Those that were changed in the page too, whose text there is now gone. */
  readonly overwritten: readonly string[];
}

/** Carries the folder's changes over to the page's files. A file that the folder left alone stays as the page has it. */
export function mergeFolder(before: Files, after: Files, page: Files): Merged {
  const texts = (files: Files) => new Map(files.map(({ name, text }) => [name, text]));
  const [old, fresh, merged] = [texts(before), texts(after), texts(page)];
  const overwritten: string[] = [];
  for (const name of new Set([...old.keys(), ...fresh.keys()])) {
    const [was, now, typed] = [old.get(name), fresh.get(name), merged.get(name)];
    if (now === was) continue;
    if (typed !== undefined && typed !== was && typed !== now) overwritten.push(name);
    if (now === undefined) merged.delete(name);
    else merged.set(name, now);
  }
  return { files: Array.from(merged, ([name, text]) => ({ name, text })), overwritten };
}
