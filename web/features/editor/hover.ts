/** Help on what is under the pointer, with an expression's value at each level. */
import {
  activateHover,
  closeHoverTooltips,
  hoverTooltip,
  keymap,
  type EditorView,
  type Tooltip,
} from '@codemirror/view';
import type { Hover } from '#engine';
import { ask } from '../../engine/editor-client.js';
import { words } from '../../state/names/words.js';
import { homeOf, positionAt } from './context.js';
import { withHelpTranslated } from '../../base/text/help.js';
import { element, prose } from '../../base/text/help-text.js';
import { actOnName, type NameCommand } from './navigation.js';
import { rangeOf } from './places.js';

const LINKS: readonly (readonly [NameCommand, string, string])[] = [
  ['goToDefinition', words.definition, 'F12'],
  ['showUses', words.uses, '⇧F12'],
  ['askToRename', words.rename, 'F2'],
];

function valuesOf({ expression, values, assumptions }: Hover): HTMLElement {
  const cells = ({ level, value }: Hover['values'][number]) =>
    element('div', '', element('span', 'muted', String(level)), ' ', element('strong', '', value));
  const heading = element('div', 'muted', element('span', '', words.level), ' ', element('span', '', words.value));
  const figures =
    values.length > 1
      ? [element('code', '', expression), element('div', 'cm-levels', heading, ...values.map(cells))]
      : [element('div', '', element('code', '', expression), ' = ', element('strong', '', values[0]?.value ?? ''))];
  const small = assumptions.length > 0 ? [element('div', 'muted', words.assuming(assumptions.join(', ')))] : [];
  return element('div', 'cm-help-values', ...figures, ...small);
}

function linksOf(view: EditorView, offset: number): HTMLElement {
  const buttons = LINKS.map(([command, label, key]) => {
    const button = element('button', 'link', label, ' ', element('span', 'muted', key));
    button.onclick = () => {
      view.dispatch({ effects: closeHoverTooltips });
      actOnName(view, command, offset);
    };
    return button;
  });
  return element('div', 'cm-help-links', ...buttons);
}

async function helpAt(view: EditorView, offset: number): Promise<Tooltip | null> {
  const { state } = view;
  const { files } = homeOf(state).session.draft;
  const position = positionAt(state, offset);
  const [hover, symbol] = await Promise.all([
    ask(files, 'hover', position).then(withHelpTranslated),
    ask(files, 'symbolAt', position),
  ]);
  if (!hover) return null;
  const { from, to } = rangeOf(state.doc, hover.place);
  const dom = element('div', 'cm-help');
  dom.role = 'status';
  if (hover.title)
    dom.append(
      element('div', '', element('strong', '', hover.title), ' ', element('span', 'muted', ...prose(hover.detail))),
    );
  if (hover.help) dom.append(element('p', '', ...prose(hover.help)));
  if (hover.values.length > 0) dom.append(valuesOf(hover));
  if (symbol) dom.append(linksOf(view, offset));
  return { pos: from, end: to, above: true, create: () => ({ dom }) };
}

function helpAtCursor(view: EditorView): true {
  activateHover(view, view.state.selection.main.head, 1, {
    until: ({ docChanged, selection }) => docChanged || selection !== undefined,
  });
  return true;
}

export const hover = [hoverTooltip(helpAt, { hideOnChange: true }), keymap.of([{ key: 'Mod-i', run: helpAtCursor }])];
