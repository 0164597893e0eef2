/** A table's file as a grid, row for row. */
import type { SourceFile, Table } from '#engine';
import { withWritten, type Revision } from '../../../base/project/change.js';
import { runTogether, tableLines } from '../../../base/splice/table-lines.js';
import type { Grid } from '../grid.js';
import { TableText, widthOf } from './table-text.js';

/** A, B, … Z, AA. */
export function letterOf(column: number): string {
  return (column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

export function tableGrid(files: Revision, { name, text }: SourceFile, table: Table): Grid {
  const { headerRow, keyColumn, decimalMark, isByLevel, plots } = table;
  const rows = table.rows.map(({ cells }) => cells);
  const textAt = (row: number | null, column: number) => rows[row ?? -1]?.[column]?.text.trim() ?? '';
  const isData = (row: number) => row > (headerRow ?? Infinity);
  const tableName = tableLines(files).find(({ file }) => file === name)?.name ?? '';
  const edited = (edit: (old: TableText) => string) =>
    withWritten(files, { name, text: edit(new TableText(text, table)) });
  return {
    files,
    rows,
    width: widthOf(table),
    headerRow,
    keyColumn,
    decimalMark,
    direction: 'down',
    levels: isByLevel ? rows.map((cells) => cells[keyColumn]?.value ?? null) : null,
    plots,
    rowHead: (row) => ({ label: String(row + 1), name: isData(row) ? textAt(row, keyColumn) : '' }),
    columnHead: (column) => ({ label: letterOf(column), name: textAt(headerRow, column) }),
    nameAt({ row, column }) {
      const key = isData(row) ? textAt(row, keyColumn) : '';
      const parts = [tableName, ...(isByLevel ? [] : [key]), textAt(headerRow, column)].map(runTogether);
      return column !== keyColumn && parts.every(Boolean) ? `$${parts.join('.')}` : '';
    },
    write: (entries) => Promise.resolve(edited((old) => old.written(entries))),
    reshape: (change) => edited((old) => old.reshaped(change)),
  };
}
