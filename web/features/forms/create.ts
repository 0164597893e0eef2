import { overlays } from '../../ui/overlays.svelte.js';
import type { Form } from './form.svelte.js';
import { creation, definitionsOf } from './names.js';
import type { NewKind } from './subjects.js';
import { words } from './words.js';

/** Asks for a name, adds the definition to the shown file, and opens its form. */
export function askForDefinition(form: Form, kind: NewKind): void {
  const isWritten = (name: string) => form.subjects.some((it) => it.kind === kind && it.name === name);
  // Built-in definitions and the training grounds may be replaced.
  const isElsewhere = (name: string) =>
    definitionsOf(form, kind).some((it) => it.name === name && it.place && !it.place.file.startsWith('<'));
  function problem(name: string) {
    if (name.startsWith('$')) return words.badName;
    return isWritten(name) || isElsewhere(name) ? words.nameTaken : '';
  }
  function accept(name: string) {
    const create = creation(form, kind, name);
    if (!create || !form.apply(create)) return;
    form.chosen = form.subjects.find((it) => it.kind === kind && it.name === name)?.slot.id ?? null;
    if (kind === 'scenario') form.session.rerun({ scenario: name });
  }
  overlays.prompt = { title: words.newOf(words.kinds[kind] ?? kind), label: words.name, value: '', problem, accept };
}
