/** What the page calls the prelude and the libraries. */
import { t } from '../../base/text/index.js';
import { BUILT_IN_FILES, PRELUDE_FILE } from '../../engine/protocol.js';

export function builtInName(file: string): string {
  return file === PRELUDE_FILE ? t.editor.prelude : file.slice(1, -1);
}

export const BUILT_IN_VIEWS = BUILT_IN_FILES.map((file) => ({
  file,
  label: file === PRELUDE_FILE ? t.editor.viewPrelude : t.editor.viewLibrary(builtInName(file)),
}));
