/** The editor's services have a worker of their own, so that they neither wait for a run nor hold one up. */
import type { Editor, SourceFile } from '#engine';
import { Connection, describeFailure } from './connection.js';
import type { FileChanges, Question } from './worker/desk.js';
import { notices } from '../ui/notices.svelte.js';
import { textsOf } from '../base/project/change.js';

let connection: Connection | undefined;
let sent: readonly SourceFile[] = [];

let project: object | undefined;

/** A broken file counts as it last was, which must not be its namesake in the project before. */
export function enterProject(draft: object): void {
  if (draft === project) return;
  project = draft;
  if (sent.length > 0) void ask([], 'diagnostics');
}

function changesBetween(before: readonly SourceFile[], after: readonly SourceFile[]): FileChanges {
  const texts = textsOf(before);
  const names = new Set(after.map(({ name }) => name));
  return {
    written: after.filter(({ name, text }) => texts.get(name) !== text),
    deleted: [...texts.keys()].filter((name) => !names.has(name)),
  };
}

/** Undefined if the engine could not answer, which a notice then says. */
export async function ask<Name extends Question>(
  files: readonly SourceFile[],
  question: Name,
  ...args: Parameters<Editor[Name]>
): Promise<ReturnType<Editor[Name]> | undefined> {
  if (!connection?.alive) [connection, sent] = [new Connection(), []];
  const changes = changesBetween(sent, files);
  sent = files;
  const answer = await connection
    .call((host) => host.assist(changes, question, args))
    .catch((error: unknown) => notices.show(describeFailure(error)));
  return answer as ReturnType<Editor[Name]> | undefined;
}
