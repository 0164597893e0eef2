/** From the name at the cursor to its definition, to its uses, or to a new name. */
import { EditorView, keymap } from '@codemirror/view';
import { ask } from '../../engine/editor-client.js';
import { homeOf, positionAt } from './context.js';

export type NameCommand = 'goToDefinition' | 'showUses' | 'askToRename';

export function actOnName(view: EditorView, command: NameCommand, offset = view.state.selection.main.head): true {
  const { session } = homeOf(view.state);
  const found = ask(session.draft.files, 'symbolAt', positionAt(view.state, offset));
  void Promise.all([found, import('../../state/names/commands.js')]).then(
    ([symbol, commands]) => symbol && commands[command](session, symbol),
  );
  return true;
}

export const navigation = [
  keymap.of([
    { key: 'F12', run: (view) => actOnName(view, 'goToDefinition'), shift: (view) => actOnName(view, 'showUses') },
    { key: 'F2', run: (view) => actOnName(view, 'askToRename') },
  ]),
  EditorView.domEventHandlers({
    mousedown(event, view) {
      const offset = event.button === 0 && (event.ctrlKey || event.metaKey) ? view.posAtCoords(event) : null;
      return offset !== null && actOnName(view, 'goToDefinition', offset);
    },
  }),
];
