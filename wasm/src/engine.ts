/** The engine's handles. Each holds WebAssembly memory until `dispose()`; a wrong call throws an `Error`. */
import type { ArenaBounds, ArenaFrame } from './arena.js';
import type { Editor, Upgrade } from './editor.js';
import type { Batch, Solver, SolverStep } from './batch.js';
import type { EventExplanation, ValueExplanation } from './explain.js';
import type { Lane, LaneData } from './lanes.js';
import type { ProjectInfo, SourceFile } from './project.js';
import type { EventFilter, EventIndex, RunFigure, RunOptions, RunSummary, TraceEvent } from './run.js';
import type { LanguageSchema } from './schema.js';
import type { UnitState } from './state.js';

export interface Engine {
  /** The prelude's YAML. */
  readonly prelude: string;
  schema(): LanguageSchema;
  workspace(): Workspace;
  editor(): Editor;
  /** Applies every fix that keeps the meaning which an earlier release gave these files. Other errors are left. */
  upgrade(files: readonly SourceFile[]): Upgrade;
  /** Whether it is another tool's YAML, which a load passes over. */
  isForeign(file: SourceFile): boolean;
  /** What a search should try next, or its answer. */
  nextStep(search: Solver): SolverStep;
  /** Words later messages in another language: by code, with `{0}` for the first argument. Call it before loading. */
  setWording(wording: Readonly<Record<string, string>>): void;
}

/** Loads one project again and again, redoing only what an edit touched. */
export interface Workspace {
  /** Takes all of the project's files each time. Bad input gives diagnostics, never an exception. */
  load(files: readonly SourceFile[]): Project;
  dispose(): void;
}

export interface Project {
  readonly info: ProjectInfo;
  /** For a project with no scenario: an ability's training ground, as a `Scenarios` section. */
  trainingGround(ability: string): string;
  /** Sets a scenario up; `advance` runs it. The run does not need its project to stay undisposed. */
  start(options?: RunOptions): Run;
  /** The same scenario over many seeds. */
  batch(options?: RunOptions): Batch;
  dispose(): void;
}

export interface Run {
  /** Runs up to this many ticks (by default all), and says whether the run is over. */
  advance(ticks?: number): boolean;
  summary(): RunSummary;
  lanes(): readonly Lane[];
  /** By its index in `lanes()`. */
  laneData(lane: number): LaneData;
  findEvents(filter?: EventFilter): EventIndex;
  events(ids: readonly number[]): readonly TraceEvent[];
  /** States come from a nearby keyframe, so any tick is cheap, and the next one cheaper still. */
  unitAt(unit: number, tick: number): UnitState;
  arenaAt(tick: number): ArenaFrame;
  arenaBounds(): ArenaBounds;
  explainValue(unit: number, attribute: string, tick: number): ValueExplanation;
  explainEvent(id: number): EventExplanation;
  /** Totals, deaths, and final and extreme values so far. Deaths, casts, uptimes and extremes need a trace. */
  figures(): readonly RunFigure[];
  /** What `gaslab run --json` prints, in pieces: that of a long run does not fit in one string. */
  report(): readonly string[];
  dispose(): void;
}
