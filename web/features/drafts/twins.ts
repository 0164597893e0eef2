import { changeBetween } from '../../base/project/change.js';
import type { StoredDraft } from '../../base/storage/drafts.js';

export type Likeness =
  | { readonly kind: 'same'; readonly twin: StoredDraft }
  | { readonly kind: 'lacks'; readonly file: string }
  | { readonly kind: 'line'; readonly file: string; readonly line: number; readonly text: string };

/** Characters of a long line that are shown before the place where it differs. */
const LEAD = 24;

/** What tells a draft from the one of the same title that is next to it in time. Undefined if there is none. */
export function likenessOf(draft: StoredDraft, all: readonly StoredDraft[]): Likeness | undefined {
  const twins = all.filter(({ title }) => title === draft.title);
  const index = twins.indexOf(draft);
  const twin = twins[index + 1] ?? twins[index - 1];
  if (!twin) return undefined;
  const [splice] = changeBetween(twin.files, draft.files).splices;
  const text = draft.files.find(({ name }) => name === splice?.file)?.text;
  if (!splice || text === undefined) {
    const lacked = twin.files.find(({ name }) => !draft.files.some((file) => file.name === name));
    return lacked ? { kind: 'lacks', file: lacked.name } : { kind: 'same', twin };
  }
  // Lines that were added start after the end of the line before.
  const at = splice.from + Math.max(0, splice.insert.search(/\S/));
  const lines = text.slice(0, at).split('\n');
  const lead = lines.at(-1)?.trimStart() ?? '';
  const [rest = ''] = text.slice(at, at + 100).split(/\r?\n/);
  const shown = (lead.length > LEAD ? `…${lead.slice(-LEAD)}` : lead) + rest;
  return { kind: 'line', file: splice.file, line: lines.length, text: shown };
}
