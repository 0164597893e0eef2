/** An Excel workbook as a CSV for each sheet. It loads on demand, with its reader. */
import { readXlsx, type CellValue, type Sheet } from 'hucre/xlsx';
import type { SourceFile } from '#engine';
import { MOST_BYTES } from './allowance.js';
import { fieldOf, numberText } from './csv-field.js';
import { fileNameFor, freeName, stemOf } from './names.js';
import { refusals } from './refusal-words.js';
import { Refusal } from './refusal.js';
import { listEntries } from './zip-directory.js';

/** Both a workbook with a password and one from before 2007 start with these. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

export async function readWorkbook(name: string, bytes: Uint8Array): Promise<SourceFile[]> {
  if (!/\.xls[xm]$/i.test(name)) throw new Refusal(refusals.otherWorkbook(name));
  if (COMPOUND_FILE.every((byte, at) => bytes[at] === byte)) throw new Refusal(refusals.lockedWorkbook(name));
  const sheets = (await sheetsOf(name, bytes))
    .map((sheet) => ({ title: sheet.name, text: csvOf(sheet) }))
    .filter(({ text }) => text !== '');
  if (sheets.length === 0) throw new Refusal(refusals.emptyWorkbook(name));
  const taken = new Set<string>();
  return sheets.map(({ title, text }) => {
    // `Sheet1`, in whatever language, says less than the workbook's own name.
    const stem = fileNameFor(sheets.length === 1 && /^\p{L}+ ?1$/u.test(title) ? stemOf(name) : title);
    const file = freeName(stem, '.csv', (each) => taken.has(each));
    taken.add(file);
    return { name: file, text };
  });
}

async function sheetsOf(name: string, bytes: Uint8Array): Promise<Sheet[]> {
  try {
    if (unpackedSize(bytes) > MOST_BYTES) throw new Refusal(refusals.largeWorkbook(name));
    const options = { readStyles: true, sheets: (sheet: Partial<Sheet>) => !sheet.hidden && !sheet.veryHidden };
    return (await readXlsx(bytes, options)).sheets;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(refusals.unreadWorkbook(name));
  }
}

/** The reader holds each part to the size that it claims, unless that is none. Deflate shrinks by 1,032 times at most. */
function unpackedSize(zip: Uint8Array): number {
  return listEntries(zip).reduce((sum, { size, packedSize }) => sum + (size || packedSize * 1032), 0);
}

function csvOf({ rows, cells }: Sheet): string {
  const texts = rows.map((values, row) =>
    values.map((value, column) => (value === null ? '' : textOf(value, cells?.get(`${row},${column}`)?.style?.numFmt))),
  );
  const widths = texts.map((row) => row.findLastIndex(Boolean) + 1);
  const width = widths.reduce((most, each) => Math.max(most, each), 0);
  const lines = texts.slice(0, widths.findLastIndex(Boolean) + 1).map((row) => row.slice(0, width));
  return lines.map((row) => `${row.map((text) => fieldOf(text, ',')).join(',')}\n`).join('');
}

function textOf(value: NonNullable<CellValue>, format = ''): string {
  // A `%` in quotes or after a backslash is only printed, and does not scale the number.
  if (typeof value === 'number') return numberText(value, format.replace(/"[^"]*"|\\./g, '').includes('%'));
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // It was text in the workbook, and a spreadsheet that opened the CSV would run it.
  return String(value)
    .replace(/\r\n?/g, '\n')
    .replace(/^(?=\s*[=@])/, "'");
}
