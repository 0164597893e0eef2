/** Drag a number sideways, or nudge it with Alt and an arrow, and the run follows. */
import { EditorView, keymap } from '@codemirror/view';
import { numberAt, stepped, type WrittenNumber } from '../../base/splice/stepping.js';
import { gesture } from './gestures.js';

const DRAG_THRESHOLD_PX = 4;
const COARSE_STEPS = 10;

/** With one digit, each step is a large share of the number. */
const pixelsPerStep = ({ digits }: WrittenNumber) => (digits.replace(/^[-0.]+/, '').length > 1 ? 4 : 12);

function numberIn({ state }: EditorView, offset: number | null): WrittenNumber | undefined {
  if (offset === null || state.readOnly) return undefined;
  const line = state.doc.lineAt(offset);
  const found = numberAt(line.text, offset - line.from);
  return found && { ...found, from: line.from + found.from, to: line.from + found.to };
}

function startDrag(view: EditorView, press: MouseEvent, number: WrittenNumber): void {
  const listening = new AbortController();
  const { signal } = listening;
  let [written, dragging] = [number.digits, false];

  function show(insert: string): void {
    const changes = { from: number.from, to: number.from + written.length, insert };
    if (view.state.sliceDoc(changes.from, changes.to) !== written) return finish();
    if (insert !== written) view.dispatch({ changes, annotations: gesture.of(listening) });
    written = insert;
  }

  function follow({ clientX, shiftKey, altKey }: MouseEvent): void {
    dragging ||= Math.abs(clientX - press.clientX) >= DRAG_THRESHOLD_PX;
    if (!dragging) return;
    document.documentElement.style.cursor = 'ew-resize';
    const steps = Math.trunc((clientX - press.clientX) / pixelsPerStep(number));
    show(stepped(number.digits, steps * (shiftKey ? COARSE_STEPS : 1), altKey));
  }

  function cancel(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    show(number.digits);
    finish();
  }

  function finish(): void {
    listening.abort();
    document.documentElement.style.cursor = '';
  }

  addEventListener('mousemove', follow, { signal });
  addEventListener('keydown', cancel, { signal, capture: true });
  for (const end of ['mouseup', 'blur']) addEventListener(end, finish, { signal });
}

function press(event: MouseEvent, view: EditorView): boolean {
  const isPlain = event.button === 0 && event.detail === 1 && !event.shiftKey && !event.ctrlKey && !event.metaKey;
  const offset =
    isPlain && event.target instanceof Element && event.target.closest('.cm-amount') ? view.posAtCoords(event) : null;
  const number = numberIn(view, offset);
  if (!number || offset === null) return false;
  view.dispatch({ selection: { anchor: offset }, userEvent: 'select.pointer' });
  view.focus();
  startDrag(view, event, number);
  return true;
}

function nudge(view: EditorView, steps: number): boolean {
  const number = numberIn(view, view.state.selection.main.head);
  if (!number) return false;
  const insert = stepped(number.digits, steps);
  view.dispatch({
    changes: { ...number, insert },
    selection: { anchor: number.from + insert.length },
    userEvent: 'input.type',
  });
  return true;
}

export const scrub = [
  EditorView.domEventHandlers({ mousedown: press }),
  keymap.of(
    (['Up', 'Down'] as const).map((arrow, down) => ({
      key: `Alt-Arrow${arrow}`,
      run: (view) => nudge(view, down ? -1 : 1),
      shift: (view) => nudge(view, down ? -COARSE_STEPS : COARSE_STEPS),
    })),
  ),
];
