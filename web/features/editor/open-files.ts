/** Each file's editor state, by project and outside any view, so that undo survives a change of file or of layout. */
import type { ChangeSpec, EditorState, StateEffect, Transaction } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import type { Session } from '../../state/session.svelte.js';
import { difference } from '../../base/splice/splice.js';

export interface OpenFile {
  state: EditorState;
  scroll?: StateEffect<unknown>;
  /** While it is the one shown. */
  view?: EditorView;
}

const projects = new WeakMap<object, Map<string, OpenFile>>();

export function openFilesOf({ draft }: Session): Map<string, OpenFile> {
  const files = projects.get(draft) ?? new Map<string, OpenFile>();
  projects.set(draft, files);
  return files;
}

/** For a change that the project has, or is about to get, by another way than typing. */
export function applyQuietly(file: OpenFile, transaction: Transaction): void {
  file.view?.update([transaction]);
  file.state = transaction.state;
}

/** A line at a time where it can, so that the cursor and the marks between two changes stay where they are. */
export function changesTo({ doc }: EditorState, text: string): ChangeSpec {
  const lines = text.split(/\r\n?|\n/);
  if (lines.length !== doc.lines) return difference(doc.toString(), lines.join('\n'));
  return lines.flatMap((line, index) => {
    const old = doc.line(index + 1);
    if (old.text === line) return [];
    const { from, to, insert } = difference(old.text, line);
    return { from: old.from + from, to: old.from + to, insert };
  });
}

/** CodeMirror holds only `\n`, and a file keeps its own line ends. */
export function textOf({ doc }: EditorState, like: string): string {
  return doc.sliceString(0, undefined, like.includes('\r\n') ? '\r\n' : '\n');
}
