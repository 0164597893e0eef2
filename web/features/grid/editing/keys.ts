/** A spreadsheet's keys, while no cell is being typed in. */
import { keyOf } from '../../../base/keys.js';
import type { GridEditor } from './grid-editor.svelte.js';

export const ARROWS: Partial<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

type Action = () => unknown;

function moveFor({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent, editor: GridEditor, page: number) {
  const { cursor, end } = editor;
  const isFar = ctrlKey || metaKey;
  const arrow = ARROWS[key];
  if (arrow) return () => (isFar ? cursor.leap(...arrow, shiftKey) : cursor.step(...arrow, shiftKey));
  const { row } = shiftKey ? cursor.far : cursor.active;
  const moves: Partial<Record<string, Action>> = {
    Home: () => cursor.goTo({ row: isFar ? 0 : row, column: 0 }, shiftKey),
    End: () => cursor.goTo(isFar ? end : { ...end, row }, shiftKey),
    ...(!isFar && {
      PageUp: () => cursor.step(-page, 0, shiftKey),
      PageDown: () => cursor.step(page, 0, shiftKey),
      Tab: () => cursor.tab(shiftKey ? -1 : 1),
      Enter: () => cursor.enter(shiftKey ? -1 : 1),
    }),
    ...((isFar || shiftKey) && {
      ' ': () => cursor.selectWhole(isFar ? 'columns' : 'rows', cursor.active, cursor.far),
    }),
  };
  return moves[key];
}

/** Undefined for a key that is not the grid's. `page` is how many rows are in view. */
export function actionFor(event: KeyboardEvent, editor: GridEditor, page: number): Action | undefined {
  if (event.altKey) return undefined;
  const commands: Partial<Record<string, Action>> = {
    Delete: () => editor.clear(),
    Backspace: () => editor.clear(),
    'Ctrl A': () => editor.cursor.selectAll(),
    'Ctrl D': () => editor.repeat('down'),
    'Ctrl R': () => editor.repeat('across'),
    'Ctrl Z': () => editor.travel('undo'),
    'Ctrl Shift Z': () => editor.travel('redo'),
    'Ctrl Y': () => editor.travel('redo'),
  };
  return commands[keyOf(event)] ?? moveFor(event, editor, page);
}
