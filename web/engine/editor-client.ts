/** The editor's services have a worker of their own, so that they neither wait for a run nor hold one up. */
import type { Editor, Imported, ImportOptions, SourceFile, Table } from '#engine';
import { withHelpTranslated } from '../base/text/help.js';
import { connectTools, describeFailure, type ToolConnection } from './connection.js';
import type { ProjectQuestions, Question } from './worker/tool-host.js';
import { notices } from '../ui/notices.svelte.js';

let connection: ToolConnection | undefined;

let project: object | undefined;

function connect(): ToolConnection {
  if (!connection?.alive) connection = connectTools();
  return connection;
}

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
  const answer = await connect()
    .callWith(files, (host, changes) => host.assist(changes, question, args))
    .catch((error: unknown) => notices.show(describeFailure(error)));
  return answer as ReturnType<Editor[Name]> | undefined;
}

export function readSchema() {
  return connect().call((host) => host.schema().then(withHelpTranslated));
}

export function readTable(file: SourceFile): Promise<Table> {
  return connect().call((host) => host.readTable(file));
}

export function isUnrealFile(file: SourceFile): Promise<boolean> {
  return connect().call((host) => host.isUnrealFile(file));
}

export function importUnreal(file: SourceFile, options: ImportOptions): Promise<Imported> {
  return connect().call((host) => host.importUnreal(file, options));
}

/** It rejects with the engine's reason, such as that the files have errors. */
export function askProject<Name extends keyof ProjectQuestions>(
  files: readonly SourceFile[],
  question: Name,
  ...args: Parameters<ProjectQuestions[Name]>
): Promise<ReturnType<ProjectQuestions[Name]>> {
  const answer = connect().callWith(
    files,
    (host, changes) => host.consult(changes, question, args),
    question === 'writeSheets',
  );
  return answer as Promise<ReturnType<ProjectQuestions[Name]>>;
}
