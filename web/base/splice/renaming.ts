import type { Renaming, SourceFile } from '#engine';
import { moveTag } from './tag-declarations.js';
import { withEdits, withFile } from './text-edits.js';

/** The project once the engine's plan is carried out. Null if a tag's declaration cannot be moved safely. */
export function renamed(files: readonly SourceFile[], plan: Renaming): readonly SourceFile[] | null {
  // From the last, so that the items before it keep their numbers.
  const moved = plan.moves
    .toSorted((a, b) => a.path.join('\n').localeCompare(b.path.join('\n'), 'en', { numeric: true }))
    .reduceRight<readonly SourceFile[] | null>(
      (edited, move) => withFile(edited, move.file, (text) => moveTag(text, move)),
      withEdits(files, plan.edits),
    );
  return moved?.map((file) => (file.name === plan.oldFile ? { ...file, name: plan.newFile } : file)) ?? null;
}
