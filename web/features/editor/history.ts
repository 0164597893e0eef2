/** Edits from outside the text, which share one undo history with typing. */
import * as commands from '@codemirror/commands';
import type { StateCommand, Transaction } from '@codemirror/state';
import type { SourceFile } from '#engine';
import { changesBetween } from '../../engine/editor-client.js';
import { words } from '../../state/names/words.js';
import type { Session } from '../../state/session.svelte.js';
import { notices } from '../../ui/notices.svelte.js';
import { applyQuietly, changesTo, openFilesOf, textOf, type OpenFile } from './open-files.js';
import { createState } from './setup.js';
import { projectStep, stepAnnotations, stepsIn, type ProjectStep, type Texts } from './steps.js';

export function openFile(session: Session, name: string, text = session.draft.textOf(name) ?? ''): OpenFile {
  const files = openFilesOf(session);
  const file = files.get(name) ?? { state: createState({ session, file: name }, text) };
  files.set(name, file);
  // A text that was changed some other way arrives as an edit, which undo takes back like typing.
  const catchingUp = file.state.update({ changes: changesTo(file.state, text) });
  if (catchingUp.docChanged) applyQuietly(file, catchingUp);
  return file;
}

/** One undo step, even if the file is not shown. Calls in a row with the same `gesture`, a drag, are one together. */
export function applyEdit(session: Session, name: string, text: string, gesture?: object): void {
  const file = openFile(session, name);
  applyQuietly(
    file,
    file.state.update({ changes: changesTo(file.state, text), annotations: stepAnnotations(gesture) }),
  );
  session.draft.write(name, text);
}

/** Makes the project these files. Undo in any open file that it touches, or in the one shown, takes it all back. */
export function applyEdits(session: Session, files: readonly SourceFile[]): () => void {
  const { draft } = session;
  const { written, deleted } = changesBetween(draft.files, files);
  const after: Texts = new Map([
    ...written.map(({ name, text }) => [name, text] as const),
    ...deleted.map((name) => [name, undefined] as const),
  ]);
  const step = { before: new Map([...after.keys()].map((name) => [name, draft.textOf(name)])), after };
  perform(session, step);
  return () => {
    if (session.draft === draft) perform(session, possiblePart(session, { before: after, after: step.before }));
  };
}

function perform(session: Session, step: ProjectStep): void {
  const { draft } = session;
  const open = [...openFilesOf(session).keys()].filter((name) => step.after.get(name) !== undefined);
  const files = new Map(open.map((name) => [name, openFile(session, name)]));
  const wasShown = draft.shownFile;
  if (draft.has(wasShown)) files.set(wasShown, openFile(session, wasShown));
  write(session, step.after);
  if (draft.shownFile !== wasShown) files.set(draft.shownFile, openFile(session, draft.shownFile));
  for (const [name, file] of files) {
    const text = draft.textOf(name);
    if (text === undefined) continue;
    const spec = { changes: changesTo(file.state, text), effects: projectStep.of(step) };
    applyQuietly(file, file.state.update({ ...spec, annotations: stepAnnotations() }));
  }
}

function write({ draft }: Session, texts: Texts): void {
  const added = [...texts.keys()].find((name) => !draft.has(name));
  for (const [name, text] of texts) if (text !== undefined) draft.write(name, text);
  for (const [name, text] of texts) {
    if (text !== undefined) continue;
    // One file gone and one new is a file renamed.
    if (draft.shownFile === name && added !== undefined) draft.shownFile = added;
    draft.deleteFile(name);
  }
}

/** Leaves out the files that are as the step would leave them, and those that have been edited since. */
function possiblePart({ draft }: Session, { before, after }: ProjectStep): ProjectStep {
  const pending = [...after].filter(([name, text]) => draft.textOf(name) !== text);
  const edited = pending.filter(([name]) => draft.textOf(name) !== before.get(name));
  if (edited[0]) notices.show(words.editedSince(edited[0][0]));
  const possible = pending.filter((each) => !edited.includes(each));
  return { before: new Map(possible.map(([name]) => [name, before.get(name)])), after: new Map(possible) };
}

/** After an undo or a redo in one file, does the same in the others that its step touched. */
export function followSteps(session: Session, transaction: Transaction): void {
  const command = transaction.isUserEvent('undo') ? commands.undo : commands.redo;
  for (const step of stepsIn(transaction)) {
    const { after } = possiblePart(session, step);
    for (const [name, file] of openFilesOf(session)) {
      const text = after.get(name);
      const twin = text === undefined ? undefined : transactionOf(command, file);
      if (twin && text !== undefined && textOf(twin.state, text) === text) applyQuietly(file, twin);
    }
    write(session, after);
  }
}

function transactionOf(command: StateCommand, { state }: OpenFile): Transaction | undefined {
  let made: Transaction | undefined;
  command({ state, dispatch: (transaction) => (made = transaction) });
  return made;
}

function travel(session: Session, command: StateCommand): void {
  const { draft } = session;
  const [name, text] = [draft.shownFile, draft.textOf(draft.shownFile)];
  if (text === undefined) return;
  const file = openFile(session, name);
  const transaction = transactionOf(command, file);
  if (!transaction) return;
  applyQuietly(file, transaction);
  if (transaction.docChanged) draft.write(name, textOf(file.state, text));
  followSteps(session, transaction);
}

/** These two act on the file that is shown. */
export function undo(session: Session): void {
  travel(session, commands.undo);
}

export function redo(session: Session): void {
  travel(session, commands.redo);
}

/** For the views beside the text, which has these keys of its own. */
export function undoOrRedo(session: Session, event: KeyboardEvent): void {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : '';
  if (event.defaultPrevented || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  (key === 'y' || event.shiftKey ? redo : undo)(session);
}
