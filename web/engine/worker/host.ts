/** The worker's side: makes runs, keeps them by id until they are released, and answers questions about them. */
import type { FileChanges, Limits, ProjectInfo, Run, SourceFile, Upgrade } from '#engine';
import { parseOverrides } from '../../base/link/overrides.js';

import { PRELUDE_FILE, type BuiltInTexts, type Recipe, type RunData } from '../protocol.js';
import { describe } from './describe.js';
import { READS, type ReadName } from './reads.js';
import type { RunEngine, RunProject, RunWorkspace } from './run-engine.js';
import { inSlices } from './slices.js';
import { chooseScenario, trainingGroundOf } from '../scenarios.js';

/** Lower than the command's, since a link is a stranger's program and a tab has little memory. */
export const PAGE_LIMITS = { ticks: 432_000, units: 2_000, steps: 20_000_000, events: 2_000_000 } satisfies Limits;

export class Host {
  readonly #engine: Promise<RunEngine>;
  readonly #runs = new Map<number, Run | null>();

  #workspace: RunWorkspace | undefined;
  #project: RunProject | undefined;

  constructor(engine: Promise<RunEngine>) {
    this.#engine = engine;
  }

  ping(): true {
    return true;
  }

  async setWording(wording: Readonly<Record<string, string>>): Promise<void> {
    (await this.#engine).setWording(wording);
  }

  async builtIns(): Promise<BuiltInTexts> {
    const { prelude, libraries } = await this.#engine;
    return { [PRELUDE_FILE]: prelude, ...libraries };
  }

  /** Loads files without running them, and without disturbing what is kept of the project being edited. */
  async inspect(files: readonly SourceFile[]): Promise<ProjectInfo> {
    const workspace = (await this.#engine).workspace();
    const project = workspace.load(files);
    project.dispose();
    workspace.dispose();
    return project.info;
  }

  async foreignNames(files: readonly SourceFile[]): Promise<string[]> {
    const engine = await this.#engine;
    return files.filter((file) => engine.isForeign(file)).map(({ name }) => name);
  }

  async namedTables(files: readonly SourceFile[]): Promise<string[]> {
    return (await this.#engine).namedTables(files);
  }

  async upgrade(files: readonly SourceFile[]): Promise<Upgrade> {
    return (await this.#engine).upgrade(files);
  }

  /** Copying all of a large project's definitions between threads would cost more than its run. */
  async load(changes: FileChanges) {
    const project = this.#apply(await this.#engine, changes);
    return { ...project.info, definitions: [], changes: project.changes };
  }

  /** Runs what was last loaded. Null if that cannot run, and undefined if the id was released before it was over. */
  async run(id: number, options: Recipe['options']): Promise<RunData | null | undefined> {
    this.release(id);
    this.#runs.set(id, null);
    await this.#engine;
    if (!this.#runs.has(id)) return undefined;
    const started = this.#project && start(this.#project, options);
    if (!started) return null;
    this.#runs.set(id, started.run);
    const isOver = await inSlices(
      (ticks) => started.run.advance(ticks),
      () => this.#runs.has(id),
    );
    return isOver && this.#runs.has(id) ? describe(started.run, started.trainingGround) : undefined;
  }

  read(id: number, name: ReadName, args: readonly unknown[]): unknown {
    const run = this.#runs.get(id);
    if (!run) throw new Error(`Run ${id} has been released.`);
    return (READS[name] as (run: Run, ...args: unknown[]) => unknown)(run, ...args);
  }

  release(id: number): void {
    this.#runs.get(id)?.dispose();
    this.#runs.delete(id);
  }

  #apply(engine: RunEngine, changes: FileChanges): RunProject {
    this.#project?.dispose();
    return (this.#project = (this.#workspace ??= engine.workspace()).apply(changes));
  }
}

export function runOptions(options: Recipe['options'], scenario: string | undefined) {
  return { ...options, scenario, overrides: parseOverrides(options.set), limits: PAGE_LIMITS };
}

function start(project: RunProject, options: Recipe['options']) {
  const scenario = chooseScenario(project, options.scenario);
  if (scenario === undefined) return null;
  const run = project.start(runOptions(options, scenario));
  return { run, trainingGround: trainingGroundOf(project, scenario) };
}
