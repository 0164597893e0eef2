/** Where a grid's cells are, in pixels from the corner of all that scrolls. */
import { clamp } from '../../../base/math.js';
import { lowerBound } from '../../../base/search.js';
import { span, type Grid, type Head, type Spot } from '../grid.js';

const COLUMN = { least: 50, blank: 64, most: 220, padding: 16 };
const LETTER_WIDTH = 7.7;
/** A column is as wide as its first and last rows need. */
const ROWS_MEASURED = 100;
const PLOT = { width: 44, height: 18 };
const OWNER_HEIGHT = 14;

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Capitals are wider than other letters, and Chinese ones twice as wide. */
function lettersIn(text: string): number {
  const count = (kind: RegExp) => text.slice(0, 40).match(kind)?.length ?? 0;
  return text.length + count(/[A-Z%]/g) / 4 + count(/[\u2E80-\uFFEF]/g);
}

function widthFor(texts: readonly string[]): number {
  const letters = texts.reduce((most, text) => Math.max(most, lettersIn(text)), 0);
  if (letters === 0) return COLUMN.blank;
  return clamp(Math.ceil(letters * LETTER_WIDTH) + COLUMN.padding, COLUMN.least, COLUMN.most);
}

const textsOf = ({ label, owner = '' }: Head) => [label, owner];

export class Layout {
  readonly rowHeight: number;
  readonly headHeight: number;
  readonly headWidth: number;
  /** Of each column that has cells, and of the first that has none. */
  readonly #lefts: number[];

  /** `room` is the width of the view, of which the rows' heads never take much. */
  constructor(grid: Grid, lineHeight: number, room: number) {
    // A title runs on over the cells beside it.
    const body = grid.rows.slice(grid.headerRow ?? 0);
    const rows = body.toSpliced(ROWS_MEASURED, body.length - 2 * ROWS_MEASURED);
    const isAcross = grid.direction === 'across';
    this.rowHeight = isAcross ? Math.max(lineHeight, 34) : lineHeight;
    this.headHeight = isAcross ? lineHeight : 22 + PLOT.height + (grid.columnHead(0).owner ? OWNER_HEIGHT : 0);
    const named = widthFor(rows.flatMap((_, row) => textsOf(grid.rowHead(row))));
    this.headWidth = isAcross ? Math.min(named + PLOT.width, Math.round(room * 0.42)) : grid.reshape ? 46 : named;
    let left = this.headWidth;
    const widths = span(0, grid.width - 1).map((column) =>
      widthFor([
        ...rows.map((cells) => cells[column]?.text ?? ''),
        ...(grid.reshape || isAcross ? [] : textsOf(grid.columnHead(column))),
      ]),
    );
    this.#lefts = [left, ...widths.map((width) => (left += width))];
  }

  leftOf(column: number): number {
    const last = this.#lefts.length - 1;
    return (this.#lefts[Math.min(column, last)] ?? 0) + Math.max(0, column - last) * COLUMN.blank;
  }

  topOf(row: number): number {
    return this.headHeight + row * this.rowHeight;
  }

  boxOf({ row, column }: Spot): Box {
    const left = this.leftOf(column);
    return { left, top: this.topOf(row), width: this.leftOf(column + 1) - left, height: this.rowHeight };
  }

  spotAt(x: number, y: number): Spot {
    const last = this.#lefts.length - 1;
    const beyond = Math.floor((x - this.leftOf(last)) / COLUMN.blank);
    const column = beyond >= 0 ? last + beyond : lowerBound(this.#lefts, Math.floor(x) + 1) - 1;
    return { row: Math.max(0, Math.floor((y - this.headHeight) / this.rowHeight)), column: Math.max(0, column) };
  }
}
