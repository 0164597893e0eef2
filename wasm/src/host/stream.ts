/** A running world as bytes, for the sandbox to show. The engine opens no socket and no file: the game carries them. */
import type { MainModule, ProjectHandle, StreamHandle } from '#gaslab-module';
import type { Project } from '../engine.js';
import type { SourceFile } from '../records.js';
import { disposerOf, result } from '../results.js';
import { wrapLoneProject } from '../wrap-engine.js';
import type { Loss } from './records.js';

/** An edit from the sandbox, which the world has taken. */
export interface Reload {
  /** What the world now runs. It wants its `dispose`. */
  readonly project: Project;
  /** All of that project's files, to store or to pass on to other peers. */
  readonly files: readonly SourceFile[];
  readonly losses: readonly Loss[];
}

/** It follows its world through any `restore`, `load` or `reload`, and changes no hash. A world may have several. */
export interface Stream {
  /**
   * What has happened since the last call, which piles up until then; it may be nothing. Send it to the sandbox as one
   * binary message, or add it to the end of a `.gasrec` file.
   */
  take(): Uint8Array<ArrayBuffer>;
  /**
   * Takes one whole message from the sandbox, which is an edit, and reloads the world. Null, and nothing changes, if the
   * edited project has errors. Other bytes throw. Whoever can reach this call can change the game's rules.
   */
  receive(message: Uint8Array): Reload | null;
  dispose(): void;
}

type Unwrapped = Omit<Reload, 'project'> & { readonly project: ProjectHandle; readonly news: string };

export function wrapStream(module: MainModule, handle: StreamHandle): Stream {
  return {
    take: () => result(handle.take()) as Uint8Array<ArrayBuffer>,
    receive: (message) => {
      const reload = result(handle.receive(message)) as Unwrapped | null;
      if (!reload) return null;
      const { project, news, files, losses } = reload;
      return { project: wrapLoneProject(module, project, news), files, losses };
    },
    dispose: disposerOf(handle),
  };
}
