/** What can be done with a name, from the text and from the sidebar alike. */
import type { NamedSymbol, SourceFile } from '#engine';
import { applyEdits } from '../../features/editor/history.js';
import type { Session } from '../session.svelte.js';
import { t } from '../../base/text/index.js';
import { notices } from '../../ui/notices.svelte.js';
import { ask } from '../../engine/editor-client.js';
import { openDialog } from '../../ui/dialogs.js';
import NameDialog from './NameDialog.svelte';
import { outlineOf } from './outline.svelte.js';
import { ownName } from '../../engine/own-name.js';
import { renamed } from '../../base/splice/renaming.js';
import UsesDialog from './UsesDialog.svelte';
import { words } from './words.js';

/** Makes the project these files as one step, and says so with a way back. */
export function commit(session: Session, files: readonly SourceFile[], message: string): void {
  notices.show(message, { label: t.undo, run: applyEdits(session, files) });
}

export async function goToDefinition(session: Session, symbol: NamedSymbol): Promise<void> {
  const uses = (await ask(session.draft.files, 'uses', symbol)) ?? [];
  // A variable that is never declared starts where it is first set.
  const first = uses.find(({ role }) => role === 'defines') ?? uses.find(({ role }) => role === 'sets');
  if (first) session.reveal(first.place, true);
  else await showUses(session, symbol);
}

export async function showUses(session: Session, symbol: NamedSymbol): Promise<void> {
  const uses = (await ask(session.draft.files, 'uses', symbol)) ?? [];
  const count = uses.filter(({ role }) => role !== 'defines').length;
  openDialog(UsesDialog, { session, uses, title: words.usesOf(symbol.name), summary: words.useCount(count) });
}

/** Gives why it cannot be done, or else a function that does it. */
export async function planRename(session: Session, symbol: NamedSymbol, name: string): Promise<string | (() => void)> {
  const { files } = session.draft;
  const plan = await ask(files, 'rename', symbol, name);
  if (plan?.refusal) return plan.refusal.text;
  const after = plan && session.draft.files === files && renamed(files, plan);
  if (!after) return words.cannotEdit;
  const count = plan.edits.length + plan.moves.length + Number(plan.oldFile !== '');
  return () => {
    if (count === 0) return;
    const isRunning = ['scenario', 'ability'].includes(symbol.kind) && session.options.scenario === symbol.name;
    commit(session, after, words.renamed(name, count) + (plan.guesses > 0 ? words.guessed(plan.guesses) : ''));
    if (isRunning) session.rerun({ scenario: name });
  };
}

export async function askToRename(session: Session, symbol: NamedSymbol): Promise<void> {
  const entries = await outlineOf(session).refresh();
  const owner = entries.find(({ kind, name }) => kind === symbol.kind && name === symbol.name)?.owner ?? '';
  openDialog(NameDialog, {
    title: words.renameTitle(symbol.name),
    verb: words.rename,
    initial: ownName({ name: symbol.name, owner }),
    hint: symbol.kind === 'tag' ? words.renameTagHint : words.renameHint,
    attempt: (name: string) => planRename(session, symbol, name),
  });
}
