/** Edits of a table's text, at the places where the engine found its cells. All else stays as it is. */
import type { Table } from '#engine';
import { groupBy } from '../../../base/group-by.js';
import { fieldOf } from '../../../base/project/csv-field.js';
import { applySplices, insertion, type Splice } from '../../../base/splice/splice.js';
import { offsetsIn } from '../../../base/splice/text-edits.js';
import { span, spelt, type Content, type Entry, type Reshaping } from '../grid.js';

type Stretch = Pick<Splice, 'from' | 'to'>;

export function widthOf({ rows }: Table): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}

export class TableText {
  readonly #text: string;
  readonly #table: Table;
  readonly #offsetOf: ReturnType<typeof offsetsIn>;
  readonly #lineEnd: string;
  /** Each row's first line. A quoted cell may have several. */
  readonly #lines: number[] = [];

  constructor(text: string, table: Table) {
    this.#text = text;
    this.#table = table;
    this.#offsetOf = offsetsIn(text);
    this.#lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    let next = 1;
    for (const { cells } of table.rows) {
      this.#lines.push(cells[0]?.place.line ?? next);
      next = (cells.at(-1)?.place.endLine ?? next) + 1;
    }
    this.#lines.push(next);
  }

  written(entries: readonly Entry[]): string {
    const { rows, delimiter } = this.#table;
    const changes = entries.flatMap(({ row, column, ...content }) => {
      const text = this.#textOf(content);
      return text === (rows[row]?.cells[column]?.text ?? '') ? [] : { row, column, field: fieldOf(text, delimiter) };
    });
    const width = changes.reduce((most, { column }) => Math.max(most, column + 1), widthOf(this.#table));
    const splices: Splice[] = [];
    const added: string[] = [];
    for (const [row, own] of groupBy(changes, (change) => change.row)) {
      const fields = new Map(own.map(({ column, field }) => [column, field]));
      if (row < rows.length) splices.push(...this.#withinRow(row, fields));
      else added[row - rows.length] = this.#lineOf(fields, 0, width);
    }
    const blank = this.#lineOf(new Map(), 0, width);
    const lines = Array.from(added, (line: string | undefined) => line ?? blank);
    return applySplices(this.#text, [...splices, ...this.#beforeRow(rows.length, lines)]);
  }

  reshaped({ action, of, at, count }: Reshaping): string {
    const { rows, delimiter } = this.#table;
    const inRows = (edit: (fields: Stretch[]) => Splice) =>
      rows.flatMap(({ cells }, row) => (cells.length > at ? edit(this.#fieldsOf(row)) : []));
    let splices: Splice[] = [];
    if (of === 'columns' && action === 'remove') splices = inRows((fields) => cutOf(fields, at, count));
    else if (of === 'columns') splices = inRows((fields) => insertion(fields[at]?.from ?? 0, delimiter.repeat(count)));
    else if (action === 'remove') splices = [{ from: this.#startOf(at), to: this.#startOf(at + count), insert: '' }];
    else if (at < rows.length)
      splices = this.#beforeRow(at, Array<string>(count).fill(this.#lineOf(new Map(), 0, widthOf(this.#table))));
    return applySplices(this.#text, splices);
  }

  /** Only with commas between and a decimal point is `1.125` sure to be no thousand. A further 0 makes it so. */
  #textOf(content: Content): string {
    const { delimiter, decimalMark } = this.#table;
    const text = spelt(content, decimalMark);
    const isSure = content.value === null || delimiter + decimalMark === ',.';
    return isSure ? text : text.replace(/^-?[1-9]\d{0,2}[.,]\d{3}(?!\d)/, '$&0');
  }

  #withinRow(row: number, fields: ReadonlyMap<number, string>): Splice[] {
    const old = this.#fieldsOf(row);
    const splices = old.flatMap((stretch, column) => {
      const insert = fields.get(column);
      return insert === undefined ? [] : { ...stretch, insert };
    });
    const width = [...fields.keys()].reduce((most, column) => Math.max(most, column + 1), 0);
    if (width <= old.length) return splices;
    const more = this.#table.delimiter + this.#lineOf(fields, old.length, width);
    return [...splices, insertion(old.at(-1)?.to ?? 0, more)];
  }

  #beforeRow(row: number, lines: readonly string[]): Splice[] {
    if (lines.length === 0) return [];
    const at = this.#startOf(row);
    const isAtLineStart = /^[\r\n\uFEFF]?$/.test(this.#text.charAt(at - 1));
    return [insertion(at, (isAtLineStart ? '' : this.#lineEnd) + lines.join(this.#lineEnd) + this.#lineEnd)];
  }

  #lineOf(fields: ReadonlyMap<number, string>, first: number, width: number): string {
    return span(first, width - 1)
      .map((column) => fields.get(column) ?? '')
      .join(this.#table.delimiter);
  }

  #startOf(row: number): number {
    return this.#offsetOf(this.#lines[Math.min(row, this.#lines.length - 1)] ?? 1, 1);
  }

  /** An empty line has one. */
  #fieldsOf(row: number): Stretch[] {
    const fields = (this.#table.rows[row]?.cells ?? []).map(({ place }) => ({
      from: this.#offsetOf(place.line, place.column),
      to: this.#offsetOf(place.endLine, place.endColumn),
    }));
    return fields.length > 0 ? fields : [{ from: this.#startOf(row), to: this.#startOf(row) }];
  }
}

/** With the delimiters after the fields, or at the end of a row, those before them. */
function cutOf(fields: readonly Stretch[], at: number, count: number): Splice {
  const [start, next] = [fields[at]?.from ?? 0, fields[at + count]];
  if (next) return { from: start, to: next.from, insert: '' };
  return { from: fields[at - 1]?.to ?? start, to: fields.at(-1)?.to ?? start, insert: '' };
}
