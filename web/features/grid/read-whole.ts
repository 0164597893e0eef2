import type { SourceFile, Table } from '#engine';
import { offsetsIn } from '../../base/splice/text-edits.js';
import { readTable } from '../../engine/editor-client.js';
import { words } from './words.js';

/** The engine stops reading at its limits, and an edit of what it did read would spoil the rest. */
export async function readWhole(file: SourceFile): Promise<Table> {
  const table = await readTable(file);
  const { endLine = 1, endColumn = 1 } = table.rows.at(-1)?.cells.at(-1)?.place ?? {};
  if (/\S/.test(file.text.slice(offsetsIn(file.text)(endLine, endColumn)))) throw new Error(words.tooLarge);
  return table;
}
