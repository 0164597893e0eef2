/** The cursor and the scroll position of each file that the editor has shown. */
import type { ChangeSpec, EditorState, StateEffect } from '@codemirror/state';
import type { Session } from '../../state/session.svelte.js';
import { difference } from '../../base/splice/splice.js';
import { createState } from './setup.js';

export interface OpenFile {
  state: EditorState;
  scroll?: StateEffect<unknown>;
}

const projects = new WeakMap<object, Map<string, OpenFile>>();

export function openFile(session: Session, name: string, text: string): OpenFile {
  const files = projects.get(session.draft) ?? new Map<string, OpenFile>();
  const file = files.get(name) ?? { state: createState({ session, file: name }, text) };
  projects.set(session.draft, files.set(name, file));
  return file;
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
