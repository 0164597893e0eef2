/** The engine's handles. Each holds WebAssembly memory until `dispose()`; a wrong call throws an `Error`. */
import type { Batch, Solver } from './batch.js';
import type { Editor } from './editor.js';
import type { LaneData } from './lanes.js';
import type { Mirror } from './mirror.js';
import type { Play, PlayOptions } from './play.js';
import type { ProjectInfo } from './project.js';
import type {
  ArenaBounds,
  ArenaFrame,
  ClientView,
  DefinitionSplice,
  EventExplanation,
  FileChanges,
  Lane,
  NetworkSummary,
  PredictionExplanation,
  Recap,
  RunFigure,
  RunSummary,
  SolverStep,
  SourceFile,
  TraceEvent,
  UnitState,
  Upgrade,
  ValueExplanation,
} from './records.js';
import type { EventFilter, EventIndex, RunOptions } from './run.js';
import type { LanguageSchema } from './schema.js';
import type { Sheets } from './sheets.js';
import type { Studies } from './studies.js';
import type { Tables } from './tables.js';
import type { UnrealExports, UnrealImports } from './unreal.js';

export interface Engine extends Tables, UnrealImports {
  /** The prelude's YAML. */
  readonly prelude: string;
  /** The YAML of what `Use` can load, by the file that a place in it has: `<Combat>`. */
  readonly libraries: Readonly<Record<string, string>>;
  schema(): LanguageSchema;
  workspace(): Workspace;
  editor(): Editor;
  /** For a game's stream, or a recording of one. */
  mirror(): Mirror;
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
  /** Loads the last files again, with these changes. In a large project this is much the quicker. */
  apply(changes: FileChanges): Project;
  dispose(): void;
}

export interface Project extends Sheets, Studies, UnrealExports {
  readonly info: ProjectInfo;
  /** What became of the definitions since the workspace's load before, for `spliced`. */
  readonly changes: readonly DefinitionSplice[];
  /** For a project with no scenario: an ability's training ground, as a `Scenarios` section. */
  trainingGround(ability: string): string;
  /** Sets a scenario up; `advance` runs it. The run does not need its project to stay undisposed. */
  start(options?: RunOptions): Run;
  /** The same, with one unit in a person's hands, and no end. */
  play(options?: PlayOptions): Play;
  /** The same scenario over many seeds. */
  batch(options?: RunOptions): Batch;
  dispose(): void;
}

/** The history of a world, to ask about. */
export interface History {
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
  /** The life that ended in the unit's latest death by that tick; or if it has had none, its life so far. */
  recap(unit: number, tick: number): Recap;
  /** All the rest is of the server. This is null, and the next two throw, but for a traced run with a `Network`. */
  network(): NetworkSummary | null;
  clientAt(tick: number): ClientView;
  /** By its index in `network().predictions`. */
  explainPrediction(prediction: number): PredictionExplanation;
  /** Totals, deaths, and final and extreme values so far. Deaths, casts, uptimes and extremes need a trace. */
  figures(): readonly RunFigure[];
  dispose(): void;
}

export interface Run extends History {
  /** Runs up to this many ticks (by default all), and says whether the run is over. */
  advance(ticks?: number): boolean;
  /** What `gaslab run --json` prints, in pieces: that of a long run does not fit in one string. */
  report(): readonly string[];
}
