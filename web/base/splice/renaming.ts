import type { Renaming, SourceFile, YamlPath } from '#engine';
import { moveTag } from './tag-declarations.js';
import { withEdits, withFile } from './text-edits.js';
import { setValue } from './operations.js';
import { word, type Path } from './path.js';

/** The project once the engine's plan is carried out. Null if a declaration cannot be written safely. */
export function renamed(files: readonly SourceFile[], plan: Renaming): readonly SourceFile[] | null {
  // From the last, so that the items before it keep their numbers.
  const moved = plan.moves
    .toSorted((a, b) => a.path.join('\n').localeCompare(b.path.join('\n'), 'en', { numeric: true }))
    .reduceRight<readonly SourceFile[] | null>(
      (edited, move) => withFile(edited, move.file, (text) => moveTag(text, move)),
      withEdits(files, plan.edits),
    );
  const { declaration } = plan;
  const whole = declaration
    ? withFile(moved, declaration.file, (text) => setValue(text, pathOf(declaration.path), Number(declaration.value)))
    : moved;
  return whole?.map((file) => (file.name === plan.oldFile ? { ...file, name: plan.newFile } : file)) ?? null;
}

/** The section matches however it is spelt. */
function pathOf([section, ...keys]: YamlPath): Path {
  return [word(String(section)), ...keys];
}
