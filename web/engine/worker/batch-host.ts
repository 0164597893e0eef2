/** The worker's side of the pool: batches, kept by id until they are closed. */
import { transfer } from 'comlink';
import type { Batch, Engine, RunOptions, Solver, SourceFile } from '#engine';
import { chooseScenario } from '../scenarios.js';

export interface BatchRecipe {
  readonly files: readonly SourceFile[];
  readonly options: RunOptions;
}

export class BatchHost {
  readonly #loading: Promise<Engine>;
  readonly #limits: RunOptions['limits'];
  readonly #batches = new Map<number, Batch>();

  constructor(engine: Promise<Engine>, limits: RunOptions['limits']) {
    this.#loading = engine;
    this.#limits = limits;
  }

  /** In a new workspace, so that every worker numbers the project's names alike. */
  async open(id: number, { files, options }: BatchRecipe): Promise<void> {
    const workspace = (await this.#loading).workspace();
    const project = workspace.load(files);
    try {
      const scenario = chooseScenario(project.info, options.scenario) ?? '';
      this.#batches.set(id, project.batch({ ...options, scenario, limits: this.#limits }));
    } finally {
      project.dispose();
      workspace.dispose();
    }
  }

  play(id: number, first: number, count: number): { part: Uint8Array; milliseconds: number } {
    const start = performance.now();
    const part = this.#batch(id).play(first, count);
    return transfer({ part, milliseconds: performance.now() - start }, [part.buffer]);
  }

  add(id: number, part: Uint8Array): void {
    this.#batch(id).add(part);
  }

  summary(id: number) {
    return this.#batch(id).summary();
  }

  knobs(id: number) {
    return this.#batch(id).knobs();
  }

  differences(id: number, before: number) {
    return this.#batch(id).differencesFrom(this.#batch(before));
  }

  async nextStep(solver: Solver) {
    return (await this.#loading).nextStep(solver);
  }

  close(id: number): void {
    this.#batches.get(id)?.dispose();
    this.#batches.delete(id);
  }

  #batch(id: number): Batch {
    const batch = this.#batches.get(id);
    if (!batch) throw new Error(`Batch ${id} is not open.`);
    return batch;
  }
}
