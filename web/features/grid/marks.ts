/** Finds the cells that places in the text fall in: those of errors, of numbers to pick, and of what is revealed. */
import type { Place, Position, TableCell } from '#engine';
import type { LineAt } from '../../base/project/lines-in.js';
import { groupBy } from '../../base/group-by.js';
import { span, type Grid, type Spot } from './grid.js';

/** Its end counts too, as an empty cell has nothing else. */
function holds({ place }: TableCell, { file, line, column }: Position): boolean {
  const from = (otherLine: number, otherColumn: number) => line - otherLine || column - otherColumn;
  return file === place.file && from(place.line, place.column) >= 0 && from(place.endLine, place.endColumn) <= 0;
}

export function spotOf({ rows }: Grid, position: Position): Spot | undefined {
  for (const [row, cells] of rows.entries()) {
    const column = cells.findIndex((cell) => cell && holds(cell, position));
    if (column >= 0) return { row, column };
  }
  return undefined;
}

export type Finder<Item> = (cell: TableCell | undefined) => Item[];

/** Gives a function from a cell to the items that start in it. */
export function finderOf<Item extends { readonly place: Place | null }>(items: readonly Item[]): Finder<Item> {
  const byLine = groupBy(items, ({ place }) => place && `${place.line} ${place.file}`);
  return (cell) =>
    cell
      ? span(cell.place.line, cell.place.endLine)
          .flatMap((line) => byLine.get(`${line} ${cell.place.file}`) ?? [])
          .filter(({ place }) => place && holds(cell, place))
      : [];
}

export interface Piece {
  readonly text: string;
  /** If it is a number to pick. */
  readonly place?: Place;
}

/** A cell's text, cut at the numbers in it. `lines` are those of its file. */
export function piecesOf({ place: whole }: TableCell, numbers: readonly Place[], lineAt: LineAt): Piece[] {
  const pieces = span(whole.line, whole.endLine).flatMap((line) => {
    const letters = lineAt({ file: whole.file, line });
    const between = (from: number, to: number) => letters.slice(from - 1, to - 1).join('');
    let at = line === whole.line ? whole.column : 1;
    const own = numbers.filter((place) => place.line === line).sort((a, b) => a.column - b.column);
    const cut = own.flatMap((place): Piece[] => [
      { text: between(at, place.column) },
      { text: between(place.column, (at = place.endColumn)), place },
    ]);
    return [...cut, { text: between(at, line === whole.endLine ? whole.endColumn : Infinity) }];
  });
  return pieces.map((piece) => ({ ...piece, text: piece.text.replaceAll('"', '') }));
}
