/** The keyboard shortcuts: one table, which both acts on keys and fills the sheet. */
import type { Player } from '../../state/play/player.svelte.js';
import type { Session } from '../../state/session.svelte.js';
import type { t } from '../../base/text/index.js';
import { keyOf } from '../../base/keys.js';
import { maximised } from '../../ui/maximised.svelte.js';

interface Shortcut {
  readonly name: keyof typeof t.shortcuts.actions;
  /** As `keyOf` names them. `run` is told which of them was pressed. */
  readonly keys: readonly string[];
  /** The controls that keep these keys to themselves; by default, all that take keys. */
  readonly except?: string;
  readonly run: (session: Session, which: number, player: Player) => void;
}

const TAKES_KEYS = 'input:not([type=range]), select, textarea, .cm-editor';
/** Text that is not the draft's, such as a search or a seed, or is not yet, has the browser's own undo. */
const HAS_OWN_UNDO =
  ':is(input, textarea):not([type=checkbox], [type=radio], [type=range], [data-edits-draft] *), [data-uncommitted]';
const HOTBAR_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

export const SHORTCUTS: readonly Shortcut[] = [
  { name: 'play', keys: ['Space'], run: ({ playhead }) => playhead.toggle() },
  { name: 'tick', keys: ['←', '→'], run: ({ playhead }, forward) => playhead.seek(playhead.tick + (forward ? 1 : -1)) },
  { name: 'event', keys: ['Shift ←', 'Shift →'], run: (session, forward) => session.stepEvent(forward ? 1 : -1) },
  { name: 'ends', keys: ['Home', 'End'], run: ({ playhead }, end) => playhead.seek(end ? Infinity : 0) },
  {
    name: 'zoom',
    keys: ['+', '-'],
    run: ({ viewport, playhead }, out) => viewport.step(out ? -1 : 1, playhead.seconds),
  },
  { name: 'fit', keys: ['F'], run: ({ viewport }) => viewport.fit() },
  { name: 'control', keys: ['G'], run: (session) => session.run && session.takeControl() },
  { name: 'unit', keys: ['U'], run: (_, __, player) => player.pickNextUnit() },
  { name: 'cast', keys: HOTBAR_KEYS, run: (_, slot, player) => player.quickCast(slot) },
  { name: 'pin', keys: ['P'], run: (session) => session.togglePin() },
  { name: 'gallery', keys: ['S'], run: (session) => (session.dialog = 'gallery') },
  {
    name: 'edit',
    keys: ['E'],
    run: () => maximised.focus(document.querySelector('.cm-content, [role=grid] + textarea')),
  },
  { name: 'maximise', keys: ['M'], run: () => maximised.toggle() },
  { name: 'maximiseTyping', keys: ['Ctrl Shift Enter'], except: 'dialog', run: () => maximised.toggle() },
  { name: 'replay', keys: ['Ctrl Enter'], except: 'dialog', run: ({ playhead }) => playhead.restart(0, true) },
  { name: 'undo', keys: ['Ctrl Z'], except: HAS_OWN_UNDO, run: (session) => session.travel('undo') },
  { name: 'redo', keys: ['Ctrl Shift Z', 'Ctrl Y'], except: HAS_OWN_UNDO, run: (session) => session.travel('redo') },
  {
    name: 'escape',
    keys: ['Escape'],
    run: (session, _, player) => player.disarm() || maximised.restore() || session.selection.clear(),
  },
  { name: 'help', keys: ['?'], run: (session) => (session.dialog = 'shortcuts') },
];

export function handleShortcut(event: KeyboardEvent, session: Session, player: Player): void {
  const key = keyOf(event);
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
  const target = event.target instanceof Element ? event.target : document.body;
  if (!shortcut || event.defaultPrevented || target.closest('dialog')) return;
  // The play screen has keys of its own.
  if (session.live && shortcut.except !== HAS_OWN_UNDO) return;
  if (target.closest(shortcut.except ?? TAKES_KEYS)) return;
  if (key === 'Space' && target.matches('button, summary') && target !== lastClicked) return;
  event.preventDefault();
  if (key === 'Space' && target instanceof HTMLElement && target === lastClicked) target.blur();
  shortcut.run(session, shortcut.keys.indexOf(key), player);
}

/** Space presses a button that was reached by keyboard; after a click it still means play. */
let lastClicked: Element | null = null;

export function noteClick(event: PointerEvent): void {
  lastClicked = event.target instanceof Element ? event.target.closest('button, summary') : null;
}
