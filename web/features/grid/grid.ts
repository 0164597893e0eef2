/** What a grid shows, whether of a table's file or of a kit's numbers. Rows and columns count from 0. */
import type { TableCell, TablePlot } from '#engine';
import type { Revision } from '../../base/project/change.js';
import { numberText } from '../../base/project/csv-field.js';

export interface Spot {
  readonly row: number;
  readonly column: number;
}

/** With both of its ends. */
export interface Range {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export type Direction = 'down' | 'across';

/** If it has a value, that is what is written, in the dialect of wherever it goes. */
export type Content = Omit<TableCell, 'place'>;
export type Entry = Spot & Content;

export interface Head {
  readonly label: string;
  /** What it belongs to. */
  readonly owner?: string;
  /** It stands in for the label while the cell that has it is scrolled out of view. */
  readonly name?: string;
}

export interface Reshaping {
  readonly action: 'insert' | 'remove';
  readonly of: 'rows' | 'columns';
  readonly at: number;
  readonly count: number;
}

export interface Grid {
  /** What it was read from, and what its edits are made of. */
  readonly files: Revision;
  readonly rows: readonly (readonly (TableCell | undefined)[])[];
  readonly width: number;
  readonly headerRow: number | null;
  readonly keyColumn: number | null;
  readonly decimalMark: string;
  /** The way that each series of numbers runs. */
  readonly direction: Direction;
  /** For each step along a series. Null if they go by name. */
  readonly levels: readonly (number | null)[] | null;
  /** By column, where the engine knows what lies between the levels. */
  readonly plots?: readonly TablePlot[];
  rowHead(row: number): Head;
  columnHead(column: number): Head;
  /** What the project calls the number there; empty if nothing. */
  nameAt(spot: Spot): string;
  /** It rejects with a reason for whoever tried. */
  write(entries: readonly Entry[]): Promise<Revision>;
  /** A grid that has this grows when it is written past its edge. */
  readonly reshape?: (change: Reshaping) => Revision;
}

export const textContent = (text: string): Content => ({ text, value: null, isPercentage: false });
export const BLANK = textContent('');

export function cellAt({ rows }: Grid, { row, column }: Spot): TableCell | undefined {
  return rows[row]?.[column];
}

export function spelt({ text, value, isPercentage }: Content, decimalMark: string): string {
  return value === null ? text : numberText(value, isPercentage, decimalMark);
}

export function entryAt({ row, column }: Spot, { text, value, isPercentage }: Content): Entry {
  return { row, column, text, value, isPercentage };
}

export function isSameSpot(a: Spot, b: Spot): boolean {
  return a.row === b.row && a.column === b.column;
}

export function isIn({ top, left, bottom, right }: Range, { row, column }: Spot): boolean {
  return row >= top && row <= bottom && column >= left && column <= right;
}

export function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** A range as its columns, or as its rows. */
export function linesOf({ top, left, bottom, right }: Range, direction: Direction): Spot[][] {
  const [rows, columns] = [span(top, bottom), span(left, right)];
  if (direction === 'across') return rows.map((row) => columns.map((column) => ({ row, column })));
  return columns.map((column) => rows.map((row) => ({ row, column })));
}

/** The series that a spot is in, without any title or header. */
export function seriesThrough(grid: Grid, { row, column }: Spot): Spot[] {
  if (grid.direction === 'across') return span(0, grid.width - 1).map((each) => ({ row, column: each }));
  return span((grid.headerRow ?? -1) + 1, grid.rows.length - 1).map((each) => ({ row: each, column }));
}

export function levelAt({ levels, direction }: Grid, { row, column }: Spot): number | null {
  return levels?.[direction === 'down' ? row : column] ?? null;
}
