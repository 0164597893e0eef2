/** Cells as spreadsheets put them on the clipboard: a line for each row, with tabs between. */
import { fieldOf } from '../../../base/project/csv-field.js';
import { keptAsText } from '../../../engine/worker/csv.js';
import { BLANK, entryAt, linesOf, spelt, type Content, type Entry, type Range } from '../grid.js';
import { readWhole } from '../read-whole.js';

export type Block = readonly (readonly Content[])[];

/** From one grid to another nothing has to be read again, so `1,234` is never taken for a thousand. */
let lastCopy: { text: string; block: Block } | undefined;

export function copyOf(block: Block, decimalMark: string): string {
  const field = (cell: Content) => (cell.value === null ? keptAsText(cell.text) : spelt(cell, decimalMark));
  const text = block.map((row) => row.map((cell) => fieldOf(field(cell), '\t')).join('\t')).join('\n');
  lastCopy = { text, block };
  return text;
}

/** With `mayBeFile`, text with no tabs is a CSV's, and not one column. */
export async function readPasted(pasted: string, mayBeFile = false): Promise<Block> {
  const text = pasted.replace(/\r\n?/g, '\n');
  if (text === lastCopy?.text) return lastCopy.block;
  const name = mayBeFile && !text.includes('\t') ? 'pasted.csv' : 'pasted.tsv';
  const block = (await readWhole({ name, text })).rows.map(({ cells }) => cells);
  if (!block.flat().some((cell) => cell.value === null && /\d[.,]\d{3}/.test(cell.text))) return block;
  // Nothing in it shows what `1,200` is. It comes from this user's spreadsheet, so a half in their locale settles that.
  const half = (0.5).toLocaleString(navigator.language, { numberingSystem: 'latn' });
  const { rows } = await readWhole({ name, text: `${text}\n${half}` });
  return block.map((cells, row) =>
    cells.map((cell, column) => (cell.value === null ? (rows[row]?.cells[column] ?? cell) : cell)),
  );
}

/** From the selection's corner. A selection that is a whole number of blocks is filled with them. */
export function pasteInto(selection: Range, block: Block): { range: Range; entries: Entry[] } {
  const { top, left } = selection;
  const [height, width] = [block.length, block.reduce((most, row) => Math.max(most, row.length), 1)];
  const reach = (first: number, last: number, size: number) => ((last - first + 1) % size ? first + size - 1 : last);
  const range = { top, left, bottom: reach(top, selection.bottom, height), right: reach(left, selection.right, width) };
  const entries = linesOf(range, 'across')
    .flat()
    .map((spot) => entryAt(spot, block[(spot.row - top) % height]?.[(spot.column - left) % width] ?? BLANK));
  return { range, entries };
}
