import { placeAt } from '../../base/splice/text-edits.js';
import { parse } from '../../base/splice/tree.js';
import { t } from '../../base/text/index.js';
import type { Draft } from './draft.svelte.js';

/** Says where the page's own YAML parser stops in a file, if it does. The engine's is more forgiving. */
export function unreadable(draft: Draft, file = ''): string | undefined {
  const text = draft.textOf(file) ?? '';
  const { faultAt } = parse(text);
  return faultAt === undefined ? undefined : t.editor.unreadable(t.place(file, placeAt(file, text, faultAt).line));
}
