import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { indentation } from '../../web/features/editor/indentation.js';

/** The last line, once a space is typed after its dash. */
function typed(doc: string): string {
  const state = EditorState.create({ doc, extensions: indentation, selection: { anchor: doc.length } });
  const after = state.update(state.replaceSelection(' '), { userEvent: 'input.type' }).state;
  expect(after.selection.main.head).toBe(after.doc.length);
  return after.doc.line(after.doc.lines).text;
}

test.each([
  ['after an action with a value', 'A:\n  - Damage: 60\n    -', 2],
  ['after an action’s fields', 'A:\n  - Damage:\n      Amount: 6\n      Type: PURE # why:\n\n      -', 2],
  ['in an inner list', 'A:\n  - If:\n      Then:\n        - Wait: 1\n          -', 8],
  ['moved out by hand', 'A:\n  - If:\n      Then:\n        - Wait: 1\n  -', 2],
  ['under a key', 'A:\n  - If:\n      Then: # first\n        -', 8],
  ['in a text', 'A:\n  - RunScript: |\n      x = 1\n      -', 6],
  ['with no list around it', 'A:\n  - 1\nB:\n  C: 1\n  -', 2],
])('a dash typed %s', (_, doc, indent) => {
  expect(typed(doc)).toBe(`${' '.repeat(indent)}- `);
});
