/** What can be done to a grid's selection, by keys, menus and the clipboard alike. */
import type { Direction as Travel } from '../../../state/document/history.js';
import type { Session } from '../../../state/session.svelte.js';
import { BLANK, cellAt, entryAt, linesOf, span, textContent } from '../grid.js';
import type { Content, Direction, Entry, Grid, Range, Reshaping, Spot } from '../grid.js';
import { copyOf, pasteInto, readPasted } from './clipboard.js';
import { Cursor } from './cursor.svelte.js';
import { alongCurve, repeated, type Curve } from './fill.js';
import { LiveGrid } from './live-grid.svelte.js';
import { meantBy } from './typed.js';

export class GridEditor {
  readonly live: LiveGrid;
  readonly cursor = new Cursor(() => ({
    end: this.end,
    grows: this.live.grid?.reshape !== undefined,
    isBlank: (spot) => this.live.contentAt(spot).text.trim() === '',
  }));
  readonly #session: Session;

  constructor(session: Session, read: (files: Grid['files']) => Promise<Grid>) {
    this.#session = session;
    this.live = new LiveGrid(session.draft, read);
  }

  get end(): Spot {
    const { rows = [], width = 0 } = this.live.grid ?? {};
    return { row: Math.max(0, rows.length - 1), column: Math.max(0, width - 1) };
  }

  /** Into the active cell, or into all that are selected. */
  type(text: string, everywhere = false): void {
    const { live, cursor } = this;
    const entryFor = (spot: Spot) => entryAt(spot, textContent(meantBy(text, live.contentAt(spot), this.#decimalMark)));
    void live.write((everywhere ? this.#selected().flat() : [cursor.active]).map(entryFor));
  }

  clear(): void {
    void this.live.write(this.#selected().flatMap((row) => row.map((spot) => entryAt(spot, BLANK))));
  }

  copy(): string {
    const block: Content[][] = this.#selected().map((row) => row.map((spot) => this.live.contentAt(spot)));
    return copyOf(block, this.#decimalMark);
  }

  /** A kit's numbers cannot be taken out, so they are only copied. */
  cut(): string {
    const text = this.copy();
    if (this.live.grid?.reshape) this.clear();
    return text;
  }

  paste(text: string): void {
    const { range } = this.cursor;
    if (text === '') return;
    void this.live.edit(async (grid) => {
      const block = await readPasted(text, grid.rows.length === 0);
      const pasted = pasteInto(range, block);
      if (this.cursor.range === range) this.cursor.select(pasted.range);
      return grid.write(pasted.entries);
    });
  }

  repeat(direction: Direction): void {
    this.#fill((grid, range) => repeated(grid, range, direction));
  }

  fill(curve: Curve): void {
    this.#fill((grid, range) => alongCurve(grid, range, curve));
  }

  /** As many as are selected. */
  reshape(action: Reshaping['action'], of: Reshaping['of'], isAfter = false): void {
    const { top, left, bottom, right } = this.cursor.range;
    const [first, count] = of === 'rows' ? [top, bottom - top + 1] : [left, right - left + 1];
    void this.live.edit(
      (grid) => grid.reshape?.({ action, of, count, at: first + (isAfter ? count : 0) }) ?? grid.files,
    );
  }

  /** It waits for the edits before it, and then goes to what it changed. */
  async travel(direction: Travel): Promise<void> {
    const { live, cursor } = this;
    const { range } = cursor;
    let before: Grid | undefined;
    await live.inTurn(() => {
      before = live.grid;
      this.#session.travel(direction);
    });
    const changed = before && live.grid && firstChange(before, live.grid);
    if (changed && cursor.range === range) cursor.goTo(changed);
  }

  get #decimalMark(): string {
    return this.live.grid?.decimalMark ?? '.';
  }

  #selected(): Spot[][] {
    return linesOf(this.cursor.range, 'across');
  }

  #fill(entriesFor: (grid: Grid, range: Range) => Entry[]): void {
    const { range } = this.cursor;
    void this.live.edit((grid) => grid.write(entriesFor(grid, range)));
  }
}

function firstChange(before: Grid, after: Grid): Spot | undefined {
  const columns = span(0, Math.max(before.width, after.width) - 1);
  const textAt = (grid: Grid, spot: Spot) => cellAt(grid, spot)?.text ?? '';
  for (const row of span(0, Math.max(before.rows.length, after.rows.length) - 1)) {
    const column = columns.find(
      (each) => textAt(before, { row, column: each }) !== textAt(after, { row, column: each }),
    );
    if (column !== undefined) return { row, column };
  }
  return undefined;
}
