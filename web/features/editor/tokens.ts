/** Colours names by what the engine found them to mean. The marks move along with typing until it answers again. */
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, type DecorationSet, type ViewUpdate } from '@codemirror/view';
import type { Token } from '#engine';
import { ask } from '../../engine/editor-client.js';
import { pauseInTyping } from '../../engine/pause.js';
import { homeOf } from './context.js';
import { rangeOf } from './places.js';

const setTokens = StateEffect.define<DecorationSet>();

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(setTokens))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

function classOf({ kind, nameKind }: Token): string {
  if (kind !== 'name') return kind;
  if (nameKind === 'tag' || nameKind === 'attribute' || nameKind === 'action') return nameKind;
  if (nameKind === 'calculation') return 'function';
  const values: readonly Token['nameKind'][] = ['variable', 'tableEntry', 'parameter', 'unitVariable'];
  return values.includes(nameKind) ? 'value' : 'definition';
}

class TokenFetcher {
  readonly #view: EditorView;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #gone = false;

  constructor(view: EditorView) {
    this.#view = view;
    this.#schedule();
  }

  update({ docChanged }: ViewUpdate): void {
    if (docChanged) this.#schedule();
  }

  destroy(): void {
    this.#gone = true;
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const { files } = homeOf(this.#view.state).session.draft;
    this.#timer = setTimeout(() => void this.#fetch(), pauseInTyping(files));
  }

  async #fetch(): Promise<void> {
    const { session, file } = homeOf(this.#view.state);
    // The run comes first.
    if (session.runner.busy) {
      this.#schedule();
      return;
    }
    const { doc } = this.#view.state;
    const tokens = await ask(session.draft.files, 'tokens', file);
    if (!tokens || this.#gone || this.#view.state.doc !== doc) return;
    const ranges = tokens.flatMap((token) => {
      const { from, to } = rangeOf(doc, token.place);
      return from < to ? Decoration.mark({ class: `cm-token-${classOf(token)}` }).range(from, to) : [];
    });
    this.#view.dispatch({ effects: setTokens.of(Decoration.set(ranges, true)) });
  }
}

export const tokens = [marks, ViewPlugin.fromClass(TokenFetcher)];
