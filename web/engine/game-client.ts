/** A game's mirror. It has a worker of its own, with the whole engine. */
import type { MirrorStatus, ProjectInfo } from '#engine';
import { Remote } from './client.js';
import { connectTools, type ToolConnection } from './connection.js';
import type { Recipe, RunData } from './protocol.js';
import type { ReadArguments, ReadName, ReadResult } from './worker/reads.js';

/** The mirror as it was at one moment. It goes on answering while the mirror grows. */
class GameRun extends Remote {
  readonly #connection: ToolConnection;

  constructor(connection: ToolConnection, recipe: Recipe) {
    super(recipe);
    this.#connection = connection;
  }

  read<Name extends ReadName>(name: Name, ...args: ReadArguments<Name>): Promise<ReadResult<Name>> {
    return this.#connection.call((host) => host.game.read(name, args), true) as Promise<ReadResult<Name>>;
  }
}

export class RemoteGame {
  readonly #connection = connectTools();

  receive(pieces: readonly Blob[]): Promise<{ status: MirrorStatus; refusal: string }> {
    return this.#connection.call((host) => host.game.receive(pieces));
  }

  files(): Promise<Recipe['files']> {
    return this.#connection.call((host) => host.game.files());
  }

  play(part: number): Promise<{ status: MirrorStatus; data: RunData }> {
    return this.#connection.call((host) => host.game.play(part));
  }

  /** For asking about what was last played, which ran this text. */
  runOf(recipe: Recipe): Remote {
    return new GameRun(this.#connection, recipe);
  }

  check(files: Recipe['files']): Promise<ProjectInfo> {
    return this.#connection.call((host) => host.game.check(files));
  }

  edit(files: Recipe['files']): Promise<Blob> {
    return this.#connection.call((host) => host.game.edit(files));
  }

  recording(): Promise<Blob> {
    return this.#connection.call((host) => host.game.recording());
  }

  release(): void {
    this.#connection.close();
  }
}
