/** Unreal's gameplay tags and curve tables. Whatever cannot be carried over is a warning. */
import type { Exported, Imported, Interpolation, SourceFile, UnrealFormat } from './records.js';

export interface ImportOptions {
  /** The files that the result is to join. It takes none of their names, and declares none of their tags again. */
  readonly project?: readonly SourceFile[];
  /** For a curve table. Without it, what the file says, or else linear. */
  readonly interpolation?: Interpolation;
}

export interface UnrealImports {
  /** Whether it is an `.ini` file, or has the look of a curve table rather than of a project or a table. */
  isUnrealFile(file: SourceFile): boolean;
  /** Bad input gives diagnostics, never an exception. */
  importUnreal(file: SourceFile, options?: ImportOptions): Imported;
}

export interface UnrealExports {
  /** Its tags, or one of its tables by level as a curve table. That needs no name if there is only one. */
  exportUnreal(format: UnrealFormat, table?: string): Exported;
}
