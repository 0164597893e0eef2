/** Offers what the engine says can go at the cursor. */
import {
  acceptCompletion,
  autocompletion,
  pickedCompletion,
  snippet,
  startCompletion,
  type Completion as Option,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { keymap, type EditorView } from '@codemirror/view';
import type { Completion, Proposal } from '#engine';
import { ask } from '../../engine/editor-client.js';
import { words } from '../../state/names/words.js';
import { COLOR_NAMES } from '../../base/look/color-names.js';
import { GAME_ICONS } from '../../base/look/icons.js';
import { homeOf, positionAt } from './context.js';
import { withHelpTranslated } from '../../base/text/help.js';
import { element, prose, unmarked } from '../../base/text/help-text.js';
import { rangeOf } from './places.js';
import { SNIPPETS, templateOf } from './snippets.js';

/** Unasked, it opens in a word, and after what can only be followed by a name. */
const INVITING = /(?:[\p{L}_$][\p{L}\p{N}_]*\.?|\)\.|[({[]|- )$/u;
const UNFINISHED = /(?:[\s({[])$/;
const BOOST_OF_A_RANK = 30;

function write(view: EditorView, option: Option, { before, after }: Proposal, from: number, to: number): void {
  const indent = ' '.repeat(from - view.state.doc.lineAt(from).from);
  const opening = before.replaceAll('\n', `\n${indent}`);
  view.dispatch({
    changes: { from, to, insert: opening + after },
    selection: { anchor: from + opening.length },
    annotations: pickedCompletion.of(option),
    userEvent: 'input.complete',
    scrollIntoView: true,
  });
  if (UNFINISHED.test(before)) startCompletion(view);
}

/** `trailing` is how much of the word lies after the cursor. */
function optionOf(proposal: Proposal, trailing: number): Option {
  const { label, kind, nameKind, detail, help, rank } = proposal;
  return {
    label,
    detail: unmarked(detail),
    type: `${kind} ${nameKind ?? ''}`.trim(),
    boost: (rank - 1) * BOOST_OF_A_RANK,
    info: help === '' ? undefined : () => element('div', '', ...prose(help)),
    apply: (view, option, from, to) => write(view, option, proposal, from, to + trailing),
  };
}

function snippetsFor({ defines, isTopLevel, proposals }: Completion, ability: string | undefined): Option[] {
  const isMissing = (section: string) => isTopLevel && proposals.some(({ label }) => label === section);
  return SNIPPETS.filter(({ kind, section }) => kind === defines || isMissing(section)).map((each) => ({
    label: words.snippets[each.id],
    detail: words.snippet,
    type: 'snippet',
    boost: BOOST_OF_A_RANK,
    apply: snippet(templateOf(each, isTopLevel, ability)),
  }));
}

async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  if (!explicit && !INVITING.test(state.sliceDoc(state.doc.lineAt(pos).from, pos))) return null;
  const { session } = homeOf(state);
  const answer = await ask(session.draft.files, 'complete', positionAt(state, pos)).then(withHelpTranslated);
  if (!answer) return null;
  const { from, to } = rangeOf(state.doc, answer.replaces);
  const typed = state.sliceDoc(from, to);
  // A word that is whole already needs nothing, and Enter must go on meaning a new line.
  if (!explicit && answer.proposals.some(({ before, after }) => before + after === typed)) return null;
  const ability = session.runner.info?.definitions.find(({ kind }) => kind === 'ability')?.name;
  const options = answer.proposals.map((proposal) => optionOf(proposal, Math.max(0, to - pos)));
  return { from, options: [...snippetsFor(answer, ability), ...options] };
}

/** To the engine an icon or a colour is any text. Which ones can be drawn is for the page to say. */
function completeLook(context: CompletionContext): CompletionResult | null {
  const [, field, typed = ''] = /\b(Icon|IconId|Color): +([a-z-]*)$/i.exec(context.matchBefore(/.*/)?.text ?? '') ?? [];
  const names: readonly string[] = /^color$/i.test(field ?? '') ? COLOR_NAMES : Object.keys(GAME_ICONS);
  if (!field || (!context.explicit && (typed === '' || names.includes(typed)))) return null;
  return { from: context.pos - typed.length, options: names.map((label) => ({ label, type: 'choice' })) };
}

export const completion = [
  autocompletion({ override: [complete, completeLook], activateOnTypingDelay: 60, icons: true }),
  keymap.of([{ key: 'Tab', run: acceptCompletion }]),
];
