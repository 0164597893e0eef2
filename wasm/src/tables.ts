import type { SourceFile, Table } from './records.js';

/** CSV files, as the engine reads them. */
export interface Tables {
  /**
   * Bad input gives what could be read; a load reports its faults. A file whose name ends in `.tsv` is split at tabs
   * alone, as text from a clipboard should be.
   */
  readTable(file: SourceFile): Table;
  /** The names of the files that a project's `Tables` name, whether or not they are among these. */
  namedTables(files: readonly SourceFile[]): string[];
}
