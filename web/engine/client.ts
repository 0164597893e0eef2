/** The page's side of the engine: runs that live in a worker, and outlive it. */
import type { ProjectInfo, Upgrade } from '#engine';
import { parseLink } from '../base/link/link.js';
import { Connection, connectTools, describeFailure } from './connection.js';
import { asKept, type BuiltInTexts, type Outcome, type Recipe } from './protocol.js';
import type { ReadArguments, ReadName, ReadResult } from './worker/reads.js';
import { notices } from '../ui/notices.svelte.js';

/** A run that brings down worker after worker is not made yet again. */
const MOST_REMAKES = 3;
const LONG_READS: readonly ReadName[] = ['figures', 'attributesCsv', 'report'];

/** Play needs the whole engine, so a link that opens into it does not wait for the smaller module as well. */
const opensIntoPlay = () => parseLink(location.hash).play !== undefined;

let connection: Connection | undefined;
let lastId = 0;

function connect(): Connection {
  if (!connection?.alive) connection = opensIntoPlay() ? connectTools() : new Connection();
  return connection;
}

export function readBuiltIns(): Promise<BuiltInTexts> {
  return connect().call((host) => host.builtIns());
}

export function inspect(files: Recipe['files']): Promise<ProjectInfo> {
  return connect().call((host) => host.inspect(files));
}

/** Those that belong to other tools. */
export function foreignNames(files: Recipe['files']): Promise<string[]> {
  return connect().call((host) => host.foreignNames(files));
}

/** The files that a project's `Tables` name. */
export function namedTables(files: Recipe['files']): Promise<string[]> {
  return connect().call((host) => host.namedTables(files));
}

/** Gives all of the files, changed or not. */
export async function upgradeFiles(files: Recipe['files']): Promise<Upgrade> {
  const { files: changed, changes } = await connect().call((host) => host.upgrade(files));
  const byName = new Map(changed.map((file) => [file.name, file]));
  return { files: changed.length === 0 ? files : files.map((file) => byName.get(file.name) ?? file), changes };
}

/** A run in some worker, to put questions to. */
export abstract class Remote {
  readonly id = ++lastId;
  readonly recipe: Recipe;
  #released = false;

  constructor(recipe: Recipe) {
    this.recipe = recipe;
  }

  get released(): boolean {
    return this.#released;
  }

  abstract read<Name extends ReadName>(name: Name, ...args: ReadArguments<Name>): Promise<ReadResult<Name>>;

  /** For a read that failed, and that no panel waits for. */
  readonly complain = (error: unknown): undefined => {
    if (!this.#released) notices.show(describeFailure(error));
  };

  release(): void {
    this.#released = true;
  }
}

export class RemoteRun extends Remote {
  #home: { connection: Connection; outcome: Promise<Outcome | null> } | undefined;
  #remakes = 0;

  /** Null if it was released first. */
  outcome(): Promise<Outcome | null> {
    return this.#settle().outcome;
  }

  async read<Name extends ReadName>(name: Name, ...args: ReadArguments<Name>): Promise<ReadResult<Name>> {
    const { connection, outcome } = this.#settle();
    await outcome;
    const answer = connection.call((host) => host.read(this.id, name, args), LONG_READS.includes(name));
    return answer as Promise<ReadResult<Name>>;
  }

  /** Frees its memory, or cancels it if it is still running. */
  override release(): void {
    super.release();
    // If that worker has ended, the memory went with it.
    this.#home?.connection.call((host) => host.release(this.id)).catch(() => undefined);
  }

  /** Makes the run in the present worker, unless it is there already. */
  #settle() {
    if (this.#home && (this.#home.connection.alive || this.released || ++this.#remakes > MOST_REMAKES)) {
      return this.#home;
    }
    const connection = connect();
    const outcome = this.released ? Promise.resolve(null) : connection.run(this.id, asKept(this.recipe));
    return (this.#home = { connection, outcome });
  }
}
