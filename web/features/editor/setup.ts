/** What the editor can do with one file. */
import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, indentOnInput, StreamLanguage } from '@codemirror/language';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { lintKeymap } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { EditorState, StateEffect, StateField, type Extension } from '@codemirror/state';
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  tooltips,
  type DecorationSet,
} from '@codemirror/view';
import { isBuiltInFile } from '../../engine/protocol.js';
import { isLua, isTable } from '../../base/project/names.js';
import { editorPhrases } from './phrases.js';
import { t } from '../../base/text/index.js';
import { appearance } from './appearance.js';
import { assistTheme } from './assist-theme.js';
import { completion } from './completion.js';
import { home, homeOf, type Home } from './context.js';
import { hover } from './hover.js';
import { indentation } from './indentation.js';
import { navigation } from './navigation.js';
import { pickNumbers } from './pick.js';
import { quickFix } from './quick-fix.js';
import { scrub } from './scrub.js';
import { tokens } from './tokens.js';

/** Lights the lines that start at these offsets. */
export const lightLines = StateEffect.define<readonly number[]>();

const LIT_LINE = Decoration.line({ class: 'cm-revealed' });

const litLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lines, transaction) {
    const starts = transaction.effects.find((effect) => effect.is(lightLines))?.value;
    return starts ? Decoration.set(starts.map((start) => LIT_LINE.range(start))) : lines.map(transaction.changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The page replays on Ctrl Enter. */
const editingKeys = defaultKeymap.filter(({ key }) => key !== 'Mod-Enter');

/** The browser's own Undo and Redo, as in its Edit menu or on a phone's keyboard. The keys are the page's. */
const undoFromMenus = EditorView.domEventHandlers({
  beforeinput({ inputType }, { state, hasFocus }) {
    const isTravel = inputType === 'historyUndo' || inputType === 'historyRedo';
    // Undo in another field comes here once that has nothing left to undo.
    if (isTravel && hasFocus) homeOf(state).session.travel(inputType === 'historyUndo' ? 'undo' : 'redo');
    return isTravel;
  },
});

const common = [
  appearance,
  litLines,
  lineNumbers(),
  // A snippet's blanks of one name are selected, and typed in, together.
  EditorState.allowMultipleSelections.of(true),
  drawSelection(),
  undoFromMenus,
  assistTheme,
  hover,
  navigation,
  pickNumbers,
  quickFix,
  scrub,
  // Outside the panel, which would clip them.
  tooltips({ parent: document.body }),
  indentOnInput(),
  bracketMatching(),
  highlightActiveLine(),
  highlightSpecialChars(),
  highlightSelectionMatches(),
  EditorState.phrases.of(editorPhrases),
  placeholder(t.editor.placeholder),
  keymap.of([...editingKeys, ...searchKeymap, ...lintKeymap, indentWithTab]),
];

function languageOf(file: string): Extension {
  if (isTable(file)) return [];
  return isLua(file)
    ? StreamLanguage.define(lua)
    : [yaml(), indentation, tokens, isBuiltInFile(file) ? [] : completion];
}

export function createState({ session, file }: Home, doc: string): EditorState {
  return EditorState.create({
    doc,
    extensions: [
      home.of({ session, file }),
      languageOf(file),
      common,
      EditorState.readOnly.of(isBuiltInFile(file)),
      EditorView.contentAttributes.of({ 'aria-label': t.editor.textOf(file), tabindex: '0' }),
    ],
  });
}
