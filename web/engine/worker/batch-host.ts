/** The worker's side of the pool: batches, kept by id until they are closed. */
import { transfer } from 'comlink';
import type { Batch, Engine, MatchupOptions, Project, RunOptions, Solver, SourceFile } from '#engine';
import { isSameRevision } from '../../base/project/change.js';
import { chooseScenario } from '../scenarios.js';

export interface BatchRecipe {
  readonly files: readonly SourceFile[];
  readonly options: RunOptions;
}

export class BatchHost {
  readonly #loading: Promise<Engine>;
  readonly #limits: RunOptions['limits'];
  readonly #batches = new Map<number, Batch>();
  #loaded: { files: BatchRecipe['files']; project: Project } | undefined;

  constructor(engine: Promise<Engine>, limits: RunOptions['limits']) {
    this.#loading = engine;
    this.#limits = limits;
  }

  async open(id: number, { files, options }: BatchRecipe): Promise<void> {
    const project = this.#projectOf(await this.#loading, files);
    const scenario = chooseScenario(project, options.scenario) ?? '';
    this.#batches.set(id, project.batch({ ...options, scenario, limits: this.#limits }));
  }

  async levers({ files, options }: BatchRecipe, kit: string) {
    return this.#projectOf(await this.#loading, files).levers(options, kit);
  }

  async matchups(files: BatchRecipe['files'], options: MatchupOptions) {
    return this.#projectOf(await this.#loading, files).matchups(options);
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

  /** Without the health bands, which a study of many batches would only carry about. */
  figures(id: number) {
    return { ...this.summary(id), health: [], healthTicks: [] };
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

  /** A study opens many batches of one text. Each text gets a new workspace, so that every worker numbers its names alike. */
  #projectOf(engine: Engine, files: BatchRecipe['files']): Project {
    if (this.#loaded && isSameRevision(this.#loaded.files, files)) return this.#loaded.project;
    const workspace = engine.workspace();
    const project = workspace.load(files);
    workspace.dispose();
    this.#loaded?.project.dispose();
    this.#loaded = { files, project };
    return project;
  }

  #batch(id: number): Batch {
    const batch = this.#batches.get(id);
    if (!batch) throw new Error(`Batch ${id} is not open.`);
    return batch;
  }
}
