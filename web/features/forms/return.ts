/** Where the forms open on coming from the text: at the cursor if that has moved, and otherwise where they were left. */
import { onDestroy } from 'svelte';
import type { Place } from '#engine';
import type { Form } from './form.svelte.js';
import { linePlace } from '../../base/project/line-place.js';

const lastLeft = new WeakMap<object, { chosen: string | null; line: number }>();

function cursorPlace({ session, file }: Form): Place {
  const { cursor } = session.draft;
  return cursor?.file === file ? cursor : linePlace(file);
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
