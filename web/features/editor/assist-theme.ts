/** How names, suggestions and help look. */
import { EditorView } from '@codemirror/view';

const colored = (token: string, color: string, more = {}) => ({
  [`.cm-token-${token}, .cm-content .cm-token-${token} *`]: { color, ...more },
});

const glyph = (types: string, content: string, color: string) => ({
  [types
    .split(' ')
    .map((type) => `.cm-completionIcon.cm-completionIcon-${type}::after`)
    .join(', ')]: { content: `'${content}'`, color },
});

const DEFINITION = 'light-dark(#0b6b72, #6fdbe0)';
const ACTION = 'light-dark(#b02a6b, #ff9ec7)';
const RULE = '1px solid var(--line)';

export const assistTheme = EditorView.theme({
  ...colored('tag', 'var(--code-string)'),
  ...colored('definition', DEFINITION),
  ...colored('attribute', 'var(--code-variable)'),
  ...colored('value', 'var(--code-variable)'),
  ...colored('builtIn', 'var(--code-variable)', { fontStyle: 'italic' }),
  ...colored('action', ACTION),
  ...colored('function', ACTION),
  ...colored('operator', 'var(--code-key)'),
  '.cm-content[aria-readonly] .cm-amount:hover': { cursor: 'text', textDecoration: 'none' },
  '.cm-amount:hover': { cursor: 'ew-resize', textDecoration: 'underline dotted', textUnderlineOffset: '3px' },
  '.cm-snippetField': { background: 'var(--lit)', outline: RULE },

  '.cm-tooltip': { boxShadow: 'var(--shadow)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': {
    font: '12px var(--mono)',
    maxHeight: '242px',
    maxWidth: 'min(398px, 90vw)',
    minWidth: '240px',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': {
    display: 'flex',
    alignItems: 'center',
    height: '22px',
    padding: '0 8px 0 4px',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--lit)',
    color: 'var(--ink)',
    boxShadow: 'inset 2px 0 var(--accent)',
  },
  '.cm-completionMatchedText': { color: 'var(--accent)', fontWeight: 700, textDecoration: 'none' },
  '.cm-completionDetail': {
    flex: 1,
    marginLeft: '16px',
    overflow: 'hidden',
    color: 'var(--muted)',
    font: '11px var(--sans)',
    textAlign: 'right',
    textOverflow: 'ellipsis',
  },
  '.cm-completionIcon': { flex: 'none', width: '18px', paddingRight: '2px', opacity: 1 },
  ...glyph('name', '◆', DEFINITION),
  ...glyph('field', ':', 'var(--code-key)'),
  ...glyph('choice operator', '·', 'var(--muted)'),
  ...glyph('action', '▸', ACTION),
  ...glyph('function calculation', 'ƒ', ACTION),
  ...glyph('builtIn attribute variable unitVariable tableEntry parameter', '$', 'var(--code-variable)'),
  ...glyph('tag', '#', 'var(--code-string)'),
  ...glyph('snippet', '+', 'var(--accent)'),
  '.cm-tooltip.cm-completionInfo': {
    width: 'max-content',
    maxWidth: '280px',
    padding: '6px 10px',
    whiteSpace: 'normal',
  },

  '.cm-help': { display: 'grid', gap: '4px', padding: '8px 10px', overflowWrap: 'anywhere' },
  '.cm-help strong': { fontWeight: 600 },
  '.cm-help-values': { display: 'grid', gap: '4px' },
  '.cm-help > * + .cm-help-values, .cm-help-links': { marginTop: '2px', paddingTop: '6px', borderTop: RULE },
  '.cm-levels': { display: 'flex', flexWrap: 'wrap', gap: '4px 12px' },
  '.cm-levels > *': { display: 'grid', justifyItems: 'end' },
  '.cm-levels > :first-child': { justifyItems: 'start' },
  '.cm-help-links': { display: 'flex', gap: '14px', fontSize: '11.5px' },
  '.cm-tooltip-section:not(:first-child)': { borderTop: RULE },
  '.cm-diagnostic': { padding: '6px 10px' },
  '.cm-diagnosticAction': {
    display: 'block',
    margin: '6px 0 2px',
    padding: '3px 8px',
    background: 'var(--bright)',
    color: 'var(--on-bright)',
    fontWeight: 500,
  },
});
