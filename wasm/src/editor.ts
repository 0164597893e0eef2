/** What an editor needs to know of a project: its names and their uses, completion, help, renaming and fixes. */
import type {
  Completion,
  Diagnostic,
  FileChanges,
  Fix,
  Hover,
  NamedSymbol,
  OutlineEntry,
  Renaming,
  SourceFile,
  Token,
  Use,
} from './records.js';
import type { Sheets } from './sheets.js';
import type { Studies } from './studies.js';

/** A local name means something only inside one definition, and is not in the outline. */
export type LocalKind = 'variable' | 'tableEntry' | 'damageEntry' | 'parameter' | 'unit' | 'label';
/** Between two characters of a file, counted as in a `Place`. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** A file that is not YAML for the moment counts as it last was, though completion and help on fields read it as it is. */
export interface Editor {
  /** Takes all of the project's files each time, and redoes only those that changed. */
  update(files: readonly SourceFile[]): void;
  /** Takes only what has happened to the last files. */
  apply(changes: FileChanges): void;
  /** The files as they are. */
  project(): Sheets & Studies & { dispose(): void };
  /** Every name but the local ones, by kind, and then in the order of the files; tags and cues by name. */
  outline(): readonly OutlineEntry[];
  symbolAt(position: Position): NamedSymbol | null;
  /** Its definition, and then the rest in the order of the files. A tag's include those of the tags under it. */
  uses(symbol: NamedSymbol): readonly Use[];
  complete(position: Position): Completion;
  hover(position: Position): Hover | null;
  /** `name` is a tag's whole name, and any other's last part. It is refused unless every use would mean what it did. */
  rename(symbol: NamedSymbol, name: string): Renaming;
  /** Those of the files as they are. */
  diagnostics(): readonly Diagnostic[];
  /** A diagnostic may have several, of which the likeliest comes first. */
  fixes(): readonly Fix[];
  /** In order. Null while the file is not YAML. */
  tokens(file: string): readonly Token[] | null;
  dispose(): void;
}
