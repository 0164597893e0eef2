/** One CodeMirror view over many files, each with its own undo history and scroll position. */
import { closeCompletion } from '@codemirror/autocomplete';
import { setDiagnostics } from '@codemirror/lint';
import type { Transaction } from '@codemirror/state';
import { closeHoverTooltips, EditorView } from '@codemirror/view';
import type { Diagnostic, Fix, Place } from '#engine';
import type { Session } from '../../state/session.svelte.js';
import { followSteps, openFile } from './history.js';
import { textOf, type OpenFile } from './open-files.js';
import { lastLineOf, rangeOf } from './places.js';
import { underlineOf } from './quick-fix.js';
import { lightLines } from './setup.js';

export interface EditorEvents {
  edit(text: string): void;
  /** In place of `edit`, when new lines took the place of the whole file. */
  replace(text: string): void;
  cursor(line: number): void;
}

const MOST_LIT_LINES = 40;

export class CodeEditor {
  readonly #view: EditorView;
  readonly #session: Session;
  readonly #events: EditorEvents;
  #file: OpenFile | undefined;
  /** The file's text as the project has it. */
  #text = '';

  constructor(parent: HTMLElement, session: Session, events: EditorEvents) {
    this.#session = session;
    this.#events = events;
    this.#view = new EditorView({ parent, dispatchTransactions: (transactions) => this.#apply(transactions) });
  }

  show(name: string, text: string): void {
    const file = openFile(this.#session, name, text);
    if (file !== this.#file) this.#switchTo(file);
    this.#text = text;
  }

  /** `fixes` go with the diagnostics one for one. */
  underline(diagnostics: readonly Diagnostic[], fixes: readonly (readonly Fix[])[] = []): void {
    const { state } = this.#view;
    const marks = diagnostics.flatMap((diagnostic, index) => underlineOf(state.doc, diagnostic, fixes[index]));
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  light(place: Place | null, focus = false): void {
    if (!place) return this.#view.dispatch({ effects: lightLines.of([]) });
    const { doc } = this.#view.state;
    const { from } = rangeOf(doc, place);
    const first = doc.lineAt(from).number;
    const count = Math.min(lastLineOf(place), doc.lines) - first + 1;
    const starts = Array.from({ length: count > MOST_LIT_LINES ? 1 : count }, (_, at) => doc.line(first + at).from);
    const scroll = EditorView.scrollIntoView(from, { yMargin: this.#view.dom.clientHeight / 3 });
    this.#view.dispatch({ effects: [lightLines.of(starts), scroll], selection: focus ? { anchor: from } : undefined });
    if (focus) this.#view.focus();
  }

  destroy(): void {
    this.#leave();
    this.#view.destroy();
  }

  #leave(): void {
    if (!this.#file) return;
    // A tooltip that is waiting to be measured would look for its place in the next file.
    closeCompletion(this.#view);
    this.#view.dispatch({ effects: closeHoverTooltips });
    this.#file.scroll = this.#view.scrollSnapshot();
    if (this.#file.view === this.#view) this.#file.view = undefined;
  }

  #switchTo(file: OpenFile): void {
    this.#leave();
    this.#file = file;
    file.view = this.#view;
    this.#view.setState(file.state);
    this.#view.dispatch({ effects: file.scroll ?? EditorView.scrollIntoView(0, { yMargin: 20 }) });
  }

  #apply(transactions: readonly Transaction[]): void {
    this.#view.update(transactions);
    const { state } = this.#view;
    if (this.#file) this.#file.state = state;
    const edited = transactions.some(({ docChanged }) => docChanged);
    if (edited) {
      this.#text = textOf(state, this.#text);
      this.#events[transactions.some(replacesAll) ? 'replace' : 'edit'](this.#text);
    }
    for (const transaction of transactions) followSteps(this.#session, transaction);
    if (edited || transactions.some((transaction) => transaction.isUserEvent('select'))) {
      this.#events.cursor(state.doc.lineAt(state.selection.main.head).number);
    }
  }
}

function replacesAll(transaction: Transaction): boolean {
  const { selection, doc } = transaction.startState;
  const allSelected = selection.main.from === 0 && selection.main.to === doc.length;
  return (
    allSelected && transaction.isUserEvent('input') && transaction.newDoc.lines > 1 && transaction.newDoc.length > 1
  );
}
