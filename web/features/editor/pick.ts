/** While Balance asks for a number, those that will do are marked, and a click or Enter chooses one. */
import { Prec, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, type DecorationSet } from '@codemirror/view';
import { picking } from '../../state/picking.svelte.js';
import { positionAt } from './context.js';

export const markPickable = StateEffect.define<readonly { from: number; to: number }[]>();

const PICKABLE = Decoration.mark({ class: 'cm-pickable' });

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, transaction) {
    const ranges = transaction.effects.find((effect) => effect.is(markPickable))?.value;
    if (!ranges) return transaction.docChanged ? Decoration.none : old;
    return Decoration.set(
      ranges.flatMap(({ from, to }) => (from < to ? PICKABLE.range(from, to) : [])),
      true,
    );
  },
  // Outermost, so that the syntax's colours do not cut a mark into pieces.
  provide: (field) => Prec.lowest(EditorView.decorations.from(field)),
});

function take({ state }: EditorView, offset: number, whole: boolean): boolean {
  const { value, from } = state.field(marks).iter(offset);
  if (!picking.pick || !value || from > offset) return false;
  picking.pick.take(positionAt(state, from), whole);
  return true;
}

const atCursor = (whole: boolean) => (view: EditorView) => take(view, view.state.selection.main.head, whole);

export const pickNumbers = [
  marks,
  Prec.high([
    keymap.of([{ key: 'Enter', run: atCursor(false), shift: atCursor(true) }]),
    EditorView.domEventHandlers({
      mousedown({ button, target, shiftKey }, view) {
        const mark = button === 0 && target instanceof Element && target.closest('.cm-pickable');
        return mark ? take(view, view.posAtDOM(mark), shiftKey) : false;
      },
    }),
  ]),
];
