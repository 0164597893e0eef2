/** Picking a number for the Balance view, in a grid. */
import type { Place } from '#engine';
import { linesIn, type LineAt } from '../../base/project/lines-in.js';
import type { Pick } from '../../state/picking.svelte.js';
import { overlays, type Anchor } from '../../ui/overlays.svelte.js';
import { cellAt, seriesThrough, type Grid, type Spot } from './grid.js';
import { finderOf, piecesOf, type Finder, type Piece } from './marks.js';
import { words } from './words.js';

export class Picker {
  readonly #grid: Grid;
  readonly #pick: Pick;
  readonly #find: Finder<{ place: Place }>;
  readonly #lineAt: LineAt;

  constructor(grid: Grid, pick: Pick) {
    this.#grid = grid;
    this.#pick = pick;
    this.#lineAt = linesIn(grid.files);
    this.#find = finderOf(pick.places.map((place) => ({ place })));
  }

  /** None if the cell has no number to pick. */
  piecesAt(spot: Spot): Piece[] {
    const cell = cellAt(this.#grid, spot);
    const places = this.#find(cell).map(({ place }) => place);
    if (!cell || places.length === 0) return [];
    return cell.value === null ? piecesOf(cell, places, this.#lineAt) : [{ text: cell.text, place: places[0] }];
  }

  canTake(spot: Spot): boolean {
    return spot.row === this.#grid.headerRow || this.piecesAt(spot).length > 0;
  }

  take({ file, line, column }: Place, whole = false): void {
    this.#pick.take({ file, line, column }, whole);
  }

  /** If the cell has several numbers, a menu asks which. */
  takeCell(spot: Spot, anchor: Anchor): void {
    if (spot.row === this.#grid.headerRow) return this.takeSeries(spot);
    const items = this.piecesAt(spot).flatMap(({ text, place }) =>
      place ? { label: text, run: () => this.take(place) } : [],
    );
    if (items.length > 1) overlays.menu = { label: words.whichNumber, items, anchor };
    else items[0]?.run();
  }

  takeSeries(through: Spot): void {
    const [first] = seriesThrough(this.#grid, through).flatMap((spot) => this.#find(cellAt(this.#grid, spot)));
    if (first) this.take(first.place, true);
  }
}
