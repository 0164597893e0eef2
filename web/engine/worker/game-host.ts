/** The worker's side of a game that is attached, or of its recording. */
import type { Engine, History, Mirror, MirrorStatus, ProjectInfo, SourceFile, Workspace } from '#engine';
import type { RunData } from '../protocol.js';
import { describe } from './describe.js';
import { READS, type ReadName } from './reads.js';
import { inSlices } from './slices.js';

export class GameHost {
  readonly #mirror: Promise<Mirror>;
  #history: History | undefined;
  #checker: { workspace: Workspace; filesVersion: number } | undefined;

  constructor(engine: Promise<Engine>) {
    this.#mirror = engine.then((loaded) => loaded.mirror());
  }

  /** `refusal` says why the bytes could not all be taken. What came before the fault still plays. */
  async receive(pieces: readonly Blob[]): Promise<{ status: MirrorStatus; refusal: string }> {
    const mirror = await this.#mirror;
    const reader = new Blob([...pieces]).stream().getReader();
    try {
      for (let next = await reader.read(); !next.done; next = await reader.read()) mirror.receive(next.value);
      return { status: mirror.status(), refusal: '' };
    } catch (error) {
      if (!(error instanceof Error) || error.name !== 'Error') throw error;
      return { status: mirror.status(), refusal: error.message };
    }
  }

  async files(): Promise<readonly SourceFile[]> {
    return (await this.#mirror).files();
  }

  /** Plays a part as far as it goes. */
  async play(part: number): Promise<{ status: MirrorStatus; data: RunData }> {
    const mirror = await this.#mirror;
    await inSlices((ticks) => mirror.play(part, ticks));
    this.#history?.dispose();
    this.#history = mirror.history();
    const status = mirror.status();
    return { status, data: describe(this.#history, null, status.played?.lastTick) };
  }

  read(name: ReadName, args: readonly unknown[]): unknown {
    if (!this.#history) throw new Error('Nothing has been played.');
    return (READS[name] as (run: History, ...args: unknown[]) => unknown)(this.#history, ...args);
  }

  /** Loads files as the game would. */
  async check(files: readonly SourceFile[]): Promise<ProjectInfo> {
    const mirror = await this.#mirror;
    const { filesVersion } = mirror.status();
    if (this.#checker?.filesVersion !== filesVersion) {
      this.#checker?.workspace.dispose();
      this.#checker = { workspace: mirror.workspace(), filesVersion };
    }
    const project = this.#checker.workspace.load(files);
    project.dispose();
    return project.info;
  }

  async edit(files: readonly SourceFile[]): Promise<Blob> {
    return new Blob([(await this.#mirror).edit(files)]);
  }

  async recording(): Promise<Blob> {
    return new Blob([(await this.#mirror).recording()]);
  }
}
