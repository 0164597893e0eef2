/** A fight that is being played. It has a worker of its own, so that no run holds a frame up. */
import type { PlayedFight, PlayOptions, PlayView } from '#engine';
import { connectTools } from './connection.js';
import type { Recipe } from './protocol.js';
import type { Step } from './worker/play-host.js';

export class RemotePlay {
  readonly #connection = connectTools();
  readonly #started: Promise<void>;
  #reloads: Promise<boolean> = Promise.resolve(true);
  #newest: Recipe['files'] | undefined;

  constructor({ files, options }: Recipe, choice: Pick<PlayOptions, 'unit' | 'training'>) {
    this.#started = this.#connection.callWith(files, (host, changes) => host.fight.start(changes, options, choice));
    // Each call tells of a failure to start.
    this.#started.catch(() => undefined);
  }

  async step(step: Step): Promise<PlayView> {
    await this.#started;
    return this.#connection.call((host) => host.fight.step(step));
  }

  /**
   * Plays the fight so far with these files, and goes on. False if they will not do, and the fight then goes on as it
   * was. Of the edits that come while one is being played, only the last is.
   */
  reload(files: Recipe['files']): Promise<boolean> {
    this.#newest = files;
    this.#reloads = this.#reloads.then((worked) => (files === this.#newest ? this.#reload(files) : worked));
    return this.#reloads;
  }

  async played(): Promise<PlayedFight> {
    await Promise.all([this.#started, this.#reloads]);
    return this.#connection.call((host) => host.fight.played());
  }

  release(): void {
    this.#connection.close();
  }

  async #reload(files: Recipe['files']): Promise<boolean> {
    try {
      await this.#started;
      await this.#connection.callWith(files, (host, changes) => host.fight.reload(changes), true);
      return true;
    } catch {
      return false;
    }
  }
}
