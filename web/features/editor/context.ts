/** What the editor's extensions know of the page around them. */
import { Facet, type EditorState } from '@codemirror/state';
import type { Position } from '#engine';
import type { Session } from '../../state/session.svelte.js';

export interface Home {
  readonly session: Session;
  readonly file: string;
}

export const home = Facet.define<Home, Home | undefined>({ combine: (values) => values[0] });

export function homeOf(state: EditorState): Home {
  const found = state.facet(home);
  if (!found) throw new Error('This editor belongs to no project.');
  return found;
}

export function positionAt(state: EditorState, offset: number): Position {
  const { number, from } = state.doc.lineAt(offset);
  const before = state.sliceDoc(from, offset).replace(/^\uFEFF/, '');
  return { file: homeOf(state).file, line: number, column: Array.from(before).length + 1 };
}
