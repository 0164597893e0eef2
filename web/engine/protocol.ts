/** What the page and the engine's worker say to each other. */
import type {
  ArenaBounds,
  Lane,
  LaneData,
  NetworkSummary,
  ProjectInfo,
  RunSummary,
  SourceFile,
  TraceEvent,
} from '#engine';
import type { RunChoices } from '../base/link/link.js';
import type { Revision } from '../base/project/change.js';

/** Everything that decides a run. Runs are deterministic, so one that was lost can be made again from this. */
export interface Recipe {
  readonly files: Revision;
  readonly options: RunChoices;
  /** A fight that was played, and is not in those files. It runs in place of the options' scenario. */
  readonly played?: { readonly file: SourceFile; readonly scenario: string };
}

/** As if its played fight had been kept. */
export function asKept({ files, options, played }: Recipe): Recipe {
  return played
    ? { files: [...files, played.file], options: { ...options, scenario: played.scenario } }
    : { files, options };
}

export interface RunData {
  readonly summary: RunSummary;
  readonly lanes: readonly Lane[];
  /** Every lane's data for a small run, which saves a round trip before the first picture; otherwise none. */
  readonly laneData: readonly LaneData[];
  readonly bounds: ArenaBounds;
  readonly deaths: readonly TraceEvent[];
  readonly network: NetworkSummary | null;
  /** The attribute that is drawn as health; empty if there is none. */
  readonly health: string;
  /** The text of the training ground that was run; null for a scenario that the project itself has. */
  readonly trainingGround: string | null;
  /** For a part of a game's stream. The newest part of a live one is still growing. */
  readonly game?: { readonly firstTick: number; readonly isGrowing: boolean };
}

export interface Outcome {
  readonly info: ProjectInfo;
  /** Null if the project has errors or nothing to run. */
  readonly run: RunData | null;
}

export const PRELUDE_FILE = '<prelude>';

/** The prelude, and the libraries that come with the engine. */
export const BUILT_IN_FILES = [PRELUDE_FILE, '<Combat>'];

export const isBuiltInFile = (file: string) => BUILT_IN_FILES.includes(file);

/** Their texts, by their names. */
export type BuiltInTexts = Readonly<Partial<Record<string, string>>>;
