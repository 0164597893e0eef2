/** Renames from a form, along with every use of the name. */
import { ask } from '../../engine/editor-client.js';
import { askToRename, planRename } from '../../state/names/commands.js';
import { placeAt } from '../../base/splice/text-edits.js';
import { notices } from '../../ui/notices.svelte.js';
import type { Form } from './form.svelte.js';
import type { MapEntry } from './map-entries.js';
import type { Slot } from './slot.js';

function symbolAt({ session, file, text }: Form, slot: Slot) {
  return ask(session.draft.files, 'symbolAt', placeAt(file, text, slot.from + 1));
}

export async function renameSubject(form: Form): Promise<void> {
  const { kind, name = '', slot } = form.subject ?? {};
  const symbol = kind ? { kind, name } : slot && (await symbolAt(form, slot));
  if (symbol) await askToRename(form.session, symbol);
}

/** A key that nothing can name, such as a measure's, changes alone. */
export async function renameEntry(form: Form, entry: MapEntry, name: string): Promise<void> {
  const symbol = entry.value.node && (await symbolAt(form, entry.value));
  if (!symbol) return void form.apply(entry.rename(name));
  const plan = await planRename(form.session, symbol, name);
  if (typeof plan === 'string') notices.show(plan);
  else plan();
}
