/** Where the forms open on coming from the text: at the cursor if that has moved, and otherwise where they were left. */
import { onDestroy } from 'svelte';
import type { Place } from '#engine';
import { openFile } from '../editor/history.js';
import type { Form } from './form.svelte.js';

const lastLeft = new WeakMap<object, { chosen: string | null; line: number }>();

/** Where the text of the cursor's line starts. */
function cursorPlace({ session, file }: Form): Place {
  const { doc, selection } = openFile(session, file).state;
  const { number: line, text } = doc.lineAt(selection.main.head);
  const column = text.search(/\S|$/) + 1;
  return { file, line, column, endLine: line, endColumn: column };
}

export function returnTo(form: Form, goTo: (place: Place) => void): void {
  const { draft } = form.session;
  const left = lastLeft.get(draft);
  const cursor = cursorPlace(form);
  form.chosen = left?.chosen ?? null;
  if (cursor.line !== (left?.line ?? 1)) goTo(cursor);
  onDestroy(() => {
    const isHere = form.session.draft === draft && draft.has(draft.shownFile);
    if (isHere) lastLeft.set(draft, { chosen: form.chosen, line: cursorPlace(form).line });
  });
}
