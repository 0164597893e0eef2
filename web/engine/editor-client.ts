/** The editor's services have a worker of their own, so that they neither wait for a run nor hold one up. */
import type { Editor, SourceFile } from '#engine';
import { Connection, describeFailure } from './connection.js';
import type { Question } from './worker/host.js';
import { notices } from '../ui/notices.svelte.js';

let connection: Connection | undefined;

let project: object | undefined;

/** A broken file counts as it last was, which must not be its namesake in the project before. */
export function enterProject(draft: object): void {
  if (draft === project) return;
  project = draft;
  if (connection) void ask([], 'diagnostics');
}

/** Undefined if the engine could not answer, which a notice then says. */
export async function ask<Name extends Question>(
  files: readonly SourceFile[],
  question: Name,
  ...args: Parameters<Editor[Name]>
): Promise<ReturnType<Editor[Name]> | undefined> {
  if (!connection?.alive) connection = new Connection();
  const answer = await connection
    .callWith(files, (host, changes) => host.assist(changes, question, args))
    .catch((error: unknown) => notices.show(describeFailure(error)));
  return answer as ReturnType<Editor[Name]> | undefined;
}
