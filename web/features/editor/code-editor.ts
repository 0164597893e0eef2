/** One CodeMirror view over many files. It follows the draft, which has the text and its history. */
import { closeCompletion } from '@codemirror/autocomplete';
import { setDiagnostics } from '@codemirror/lint';
import { EditorSelection, type Transaction } from '@codemirror/state';
import { closeHoverTooltips, EditorView } from '@codemirror/view';
import type { Diagnostic, Fix, Place } from '#engine';
import type { Session } from '../../state/session.svelte.js';
import { changesTo, openFile, textOf, type OpenFile } from './open-files.js';
import { markPickable } from './pick.js';
import { lastLineOf, rangeOf } from './places.js';
import { underlineOf } from './quick-fix.js';
import { lightLines } from './setup.js';
import { Gestures } from './gestures.js';
import type { Transaction as Edit } from '../../state/document/draft.svelte.js';
import { homeOf } from './context.js';

export interface EditorEvents {
  /** `isWhole` when new lines took the place of the whole file. */
  edit(text: string, along: Pick<Edit, 'gesture' | 'selection'>, isWhole: boolean): void;
  cursor(line: number): void;
}

const MOST_LIT_LINES = 40;

export class CodeEditor {
  readonly #view: EditorView;
  readonly #session: Session;
  readonly #events: EditorEvents;
  readonly #gestures = new Gestures();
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
    else if (text === this.#text) return;
    this.#text = text;
    this.#catchUp(file);
  }

  /** `fixes` go with the diagnostics one for one. */
  underline(diagnostics: readonly Diagnostic[], fixes: readonly (readonly Fix[])[] = []): void {
    const { state } = this.#view;
    const marks = diagnostics.flatMap((diagnostic, index) => underlineOf(state.doc, diagnostic, fixes[index]));
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  /** The numbers that a click chooses. */
  offer(places: readonly Place[]): void {
    const { doc } = this.#view.state;
    this.#view.dispatch({ effects: markPickable.of(places.map((place) => rangeOf(doc, place))) });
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
  }

  #switchTo(file: OpenFile): void {
    this.#leave();
    this.#file = file;
    this.#view.setState(file.state);
    this.#view.dispatch({ effects: file.scroll ?? EditorView.scrollIntoView(0, { yMargin: 20 }) });
  }

  /** For a change that was not typed here. After an undo or a redo, the cursor goes to where it was made. */
  #catchUp(file: OpenFile): void {
    const { state } = this.#view;
    const changes = state.changes(changesTo(state, this.#text));
    if (changes.empty) return;
    const { landing } = this.#session.draft;
    let anchor = 0;
    changes.iterChangedRanges((_, __, ___, to) => (anchor = to));
    const ranges = landing?.selection ?? [{ anchor, head: anchor }];
    const selection = EditorSelection.create(ranges.map((range) => EditorSelection.range(range.anchor, range.head)));
    const moves = landing !== undefined && selection.ranges.every(({ to }) => to <= changes.newLength);
    closeCompletion(this.#view);
    this.#view.update([this.#view.state.update({ changes, ...(moves && { selection, scrollIntoView: true }) })]);
    this.#gestures.end();
    this.#remember(file);
  }

  #remember(file: OpenFile): void {
    const state = (file.state = this.#view.state);
    const { number: line, text } = state.doc.lineAt(state.selection.main.head);
    const column = text.search(/\S|$/) + 1;
    this.#session.draft.cursor = { file: homeOf(state).file, line, column, endLine: line, endColumn: column };
  }

  #apply(transactions: readonly Transaction[]): void {
    this.#view.update(transactions);
    const { state } = this.#view;
    if (this.#file) this.#remember(this.#file);
    const edit = transactions.find(({ docChanged }) => docChanged);
    if (edit) {
      const selection = edit.startState.selection.ranges.map(({ anchor, head }) => ({ anchor, head }));
      this.#text = textOf(state, this.#text);
      this.#events.edit(this.#text, { gesture: this.#gestures.of(edit), selection }, replacesAll(edit));
    }
    const hasMoved = transactions.some((transaction) => transaction.isUserEvent('select'));
    if (hasMoved) this.#gestures.end();
    if (edit || hasMoved) {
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
