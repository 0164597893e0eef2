/** The editor's colours, all from the design tokens, so that it follows the theme by itself. */
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { RangeSetBuilder } from '@codemirror/state';
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const GUTTER_GAP = '6px';

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '12px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', fontVariantLigatures: 'none', lineHeight: '19px' },
  '.cm-content': { padding: '8px 0 40px' },
  '.cm-line': { padding: `0 8px 0 ${GUTTER_GAP}` },
  '.cm-gutters': { background: 'var(--panel)', border: 'none', color: 'var(--code-comment)', fontSize: '10.5px' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '32px' },
  '.cm-activeLine': { background: 'none' },
  '&.cm-focused .cm-activeLine': { background: '#8892a814' },
  '.cm-line.cm-revealed, &.cm-focused .cm-line.cm-revealed': {
    background: 'var(--lit)',
    boxShadow: 'inset 2px 0 var(--accent)',
  },
  '.cm-cursor': { borderLeftColor: 'var(--accent)' },
  '.cm-selectionBackground': { background: '#8892a833 !important' },
  '&.cm-focused .cm-selectionBackground': { background: '#5b93ff55 !important' },
  '.cm-selectionMatch, &.cm-focused .cm-matchingBracket': { background: '#8892a833' },
  '.cm-searchMatch': { background: '#ffb02e44' },
  '.cm-placeholder': { color: 'var(--muted)', textIndent: 0 },
  '.cm-variable, .cm-variable *': { color: 'var(--code-variable)' },
  '.cm-amount, .cm-amount *': { color: 'var(--code-number)' },
  '.cm-pickable': { borderRadius: '3px', boxShadow: '0 0 0 1px var(--accent)', background: 'var(--lit)' },
  '.cm-pickable, .cm-pickable *': { cursor: 'pointer !important' },
  '.cm-pickable:hover': { boxShadow: '0 0 0 2px var(--accent)' },
  '.cm-lintRange': { backgroundImage: 'none !important', paddingBottom: 0, textUnderlineOffset: '3px' },
  '.cm-lintRange-error': { textDecoration: 'underline wavy var(--bad)', textDecorationSkipInk: 'none' },
  '.cm-lintRange-warning': { textDecoration: 'underline dotted var(--warn) 2px' },
  '.cm-tooltip, .cm-panels': { background: 'var(--raised)', color: 'var(--ink)', font: '12.5px var(--sans)' },
  '.cm-tooltip': { border: '1px solid var(--line)', borderRadius: 'var(--radius)', maxWidth: '400px' },
  '.cm-panels.cm-panels-bottom': { borderTop: '1px solid var(--line)' },
  '.cm-button, .cm-textfield': {
    background: 'var(--panel)',
    border: '1px solid var(--line)',
    borderRadius: '4px',
    fontSize: '12px',
  },
});

const syntax = HighlightStyle.define([
  { tag: [tags.propertyName, tags.keyword], color: 'var(--code-key)' },
  { tag: tags.string, color: 'var(--code-string)' },
  { tag: tags.number, color: 'var(--code-number)' },
  { tag: [tags.labelName, tags.typeName], color: 'var(--code-variable)' },
  { tag: [tags.comment, tags.punctuation, tags.meta], color: 'var(--code-comment)' },
]);

const VARIABLE = Decoration.mark({ class: 'cm-variable' });
const AMOUNT = Decoration.mark({ class: 'cm-amount' });

/** To YAML these are all plain text, but they are what a designer's eye looks for. Comments match, to be skipped. */
const valueMarker = new MatchDecorator({
  regexp: /(?:^|\s)#.*|(\$\{[^}]*\}|\$[\p{L}\p{N}_]+)|(?<![\p{L}\p{N}_.#])(\d*\.?\d+(?:%|ms|s|f)?)(?![\p{L}\p{N}_])/gu,
  decorate(add, from, to, [, variable, amount]) {
    if (variable ?? amount) add(from, to, variable ? VARIABLE : AMOUNT);
  },
});

const values = ViewPlugin.define(
  (view) => ({
    marks: valueMarker.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = valueMarker.updateDeco(update, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

/** A wrapped line goes on under its own start, since indentation is YAML's structure. */
const hangingIndent = EditorView.decorations.of((view) => {
  const builder = new RangeSetBuilder<Decoration>();
  const { doc } = view.state;
  const last = doc.lineAt(view.viewport.to).number;
  for (let number = doc.lineAt(view.viewport.from).number; number <= last; number++) {
    const line = doc.line(number);
    const hang = Math.min(24, (/^ *(- )?/.exec(line.text)?.[0].length ?? 0) + 2);
    const style = `padding-left: calc(${hang}ch + ${GUTTER_GAP}); text-indent: -${hang}ch`;
    builder.add(line.from, line.from, Decoration.line({ attributes: { style } }));
  }
  return builder.finish();
});

export const appearance = [theme, syntaxHighlighting(syntax), values, EditorView.lineWrapping, hangingIndent];
