/** What can be done with a name, from the text and from the sidebar alike. */
import type { NamedSymbol, NameKind } from '#engine';
import type { Session } from '../session.svelte.js';
import { ask } from '../../engine/editor-client.js';
import { openDialog } from '../../ui/dialogs.js';
import NameDialog from './NameDialog.svelte';
import { outlineOf } from './outline.svelte.js';
import { ownName } from '../../engine/own-name.js';
import { renamed } from '../../base/splice/renaming.js';
import UsesDialog from './UsesDialog.svelte';
import { words } from './words.js';
import { commit } from '../document/commit.js';
import { isPlainName } from '../../base/text/variables.js';
import { parseOverrides } from '../../base/link/overrides.js';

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

export const isValue = (kind: NameKind) => kind === 'attribute' || kind === 'unitVariable';

/** `$TARGET.Crit Chance` is no expression. Empty if the name will do. */
export function unreadableName(kind: NameKind, name: string): string {
  if (!isValue(kind) || isPlainName(name)) return '';
  const joined = name.replace(/[^\p{L}\p{N}_]+/gu, '_').replace(/^[\p{N}_]+|_$/gu, '');
  return words.notPlain(joined || 'CRIT_CHANCE');
}

/** Gives why it cannot be done, or else a function that does it. */
export async function planRename(session: Session, symbol: NamedSymbol, name: string): Promise<string | (() => void)> {
  const refusal = unreadableName(symbol.kind, name);
  if (refusal) return refusal;
  const { files } = session.draft;
  const plan = await ask(files, 'rename', symbol, name);
  if (plan?.refusal) return plan.refusal.text;
  const after = plan && renamed(files, plan);
  if (!after) return words.cannotEdit;
  const count = plan.edits.length + plan.moves.length + Number(plan.oldFile !== '') + Number(plan.declaration !== null);
  return () => {
    if (count === 0) return;
    const isRunning = ['scenario', 'ability'].includes(symbol.kind) && session.options.scenario === symbol.name;
    const oldName = symbol.name.split('.').at(-1) ?? '';
    const isSwept = parseOverrides(session.options.set).some((each) => each.name.split('.').includes(oldName));
    const options = { ...(isRunning && { scenario: name }), ...(isSwept && { set: undefined }) };
    const news = words.renamed(name, count) + (plan.guesses > 0 ? words.guessed(plan.guesses) : '');
    commit(session.draft, { from: files, files: after, options }, news + (isSwept ? words.asWrittenAgain : ''));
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
