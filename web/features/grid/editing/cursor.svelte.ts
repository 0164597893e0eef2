/** The selection of a grid: from the cell that takes typing to the corner that Shift moves. */
import { clamp } from '../../../base/math.js';
import type { Range, Spot } from '../grid.js';

export interface Field {
  /** The last cell that has anything. */
  readonly end: Spot;
  /** Whether the cursor may go past it. */
  readonly grows: boolean;
  isBlank(spot: Spot): boolean;
}

const CORNER = { row: 0, column: 0 };

export class Cursor {
  active = $state.raw<Spot>(CORNER);
  far = $state.raw<Spot>(CORNER);
  /** What to scroll to. It is a new object each time. */
  sought = $state.raw<Spot>(CORNER);
  readonly range: Range = $derived({
    top: Math.min(this.active.row, this.far.row),
    left: Math.min(this.active.column, this.far.column),
    bottom: Math.max(this.active.row, this.far.row),
    right: Math.max(this.active.column, this.far.column),
  });

  readonly #field: () => Field;
  /** Where a run of Tabs began, which is where Enter starts the next row. */
  #tabbedFrom: number | undefined;

  constructor(field: () => Field) {
    this.#field = field;
  }

  /** Before there are any cells to keep it within. */
  resume(spot = CORNER): void {
    this.active = this.far = this.sought = spot;
  }

  goTo(spot: Spot, extend = false): void {
    this.far = this.sought = this.#within(spot);
    if (!extend) this.active = this.far;
    this.#tabbedFrom = undefined;
  }

  select({ top, left, bottom, right }: Range): void {
    this.goTo({ row: top, column: left });
    this.far = this.#within({ row: bottom, column: right });
  }

  /** Whole rows or whole columns, between two spots. */
  selectWhole(of: 'rows' | 'columns', from: Spot, to: Spot): void {
    const { end } = this.#field();
    this.active = this.#within(of === 'rows' ? { ...from, column: 0 } : { ...from, row: 0 });
    this.far = this.#within(of === 'rows' ? { ...to, column: end.column } : { ...to, row: end.row });
  }

  selectAll(): void {
    [this.active, this.far] = [CORNER, this.#field().end];
  }

  step(rows: number, columns: number, extend = false): void {
    const { row, column } = extend ? this.far : this.active;
    this.goTo({ row: row + rows, column: column + columns }, extend);
  }

  /** To the end of this run of filled cells, or else to the start of the next, or else to the edge. */
  leap(rows: number, columns: number, extend = false): void {
    const field = this.#field();
    const after = ({ row, column }: Spot) => ({ row: row + rows, column: column + columns });
    const isPast = ({ row, column }: Spot) =>
      rows + columns < 0 ? row < 0 || column < 0 : rows > 0 ? row > field.end.row : column > field.end.column;
    let spot = extend ? this.far : this.active;
    const isInRun = !field.isBlank(spot) && !field.isBlank(after(spot));
    while (!isPast(after(spot))) {
      spot = after(spot);
      if (isInRun ? field.isBlank(after(spot)) : !field.isBlank(spot)) break;
    }
    this.goTo(spot, extend);
  }

  tab(columns: number): void {
    const from = this.#tabbedFrom ?? this.active.column;
    this.step(0, columns);
    this.#tabbedFrom = from;
  }

  enter(rows: number): void {
    this.goTo({ row: this.active.row + rows, column: this.#tabbedFrom ?? this.active.column });
  }

  #within({ row, column }: Spot): Spot {
    const { end, grows } = this.#field();
    return { row: clamp(row, 0, grows ? Infinity : end.row), column: clamp(column, 0, grows ? Infinity : end.column) };
  }
}
