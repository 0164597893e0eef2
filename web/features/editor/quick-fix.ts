/** Underlines problems, each with its fixes. */
import { forEachDiagnostic, type Action, type Diagnostic as Underline } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { keymap, type EditorView } from '@codemirror/view';
import type { Diagnostic, Fix } from '#engine';
import { labelOf } from '../../state/names/fixes.js';
import { rangeOf } from './places.js';

export function underlineOf(
  doc: Text,
  { place, severity, message }: Diagnostic,
  fixes: readonly Fix[] = [],
): Underline[] {
  if (!place) return [];
  const range = rangeOf(doc, place);
  const actions = fixes
    .filter(({ edit }) => edit.place.file === place.file)
    .map((fix) => actionOf(doc, range.from, fix));
  return [{ ...range, severity, message: message.text, actions }];
}

/** The underline moves along with typing, so the edit is kept relative to it, and checks what it replaces. */
function actionOf(doc: Text, start: number, fix: Fix): Action {
  const { place, text } = fix.edit;
  const range = rangeOf(doc, place);
  const wrong = doc.sliceString(range.from, range.to);
  return {
    name: labelOf(fix),
    apply(view, underlined) {
      const from = underlined + range.from - start;
      const changes = { from, to: from + wrong.length, insert: text };
      if (view.state.sliceDoc(from, changes.to) === wrong) view.dispatch({ changes });
      view.focus();
    },
  };
}

function fixOnLine(view: EditorView): boolean {
  const line = view.state.doc.lineAt(view.state.selection.main.head);
  const fixes: (() => void)[] = [];
  forEachDiagnostic(view.state, ({ actions: [action] = [] }, from, to) => {
    if (action && from <= line.to && to >= line.from) fixes.push(() => action.apply(view, from, to));
  });
  fixes[0]?.();
  return fixes.length > 0;
}

export const quickFix = keymap.of([{ key: 'Mod-.', run: fixOnLine }]);
