/** Which of a folder's tables are the project's. A game has many others, of any size and encoding. */
import type { SourceFile } from '#engine';
import { baseNameOf, isYaml } from './names.js';

/** So few and so small, they are likelier to be waiting for their `Tables` line than to be a game's. */
const MOST_SPARE = { files: 8, bytes: 2 ** 20 };

interface Found {
  readonly name: string;
  readonly size: number;
}

const folded = (text: string) => text.normalize().toLowerCase();

/** It goes by the text alone, so that a file which is broken for the moment loses none of its tables. */
function mentionedIn(files: readonly SourceFile[]): (table: string) => boolean {
  const lines = files
    .filter(({ name, text }) => isYaml(name) && /table/i.test(text))
    .flatMap(({ text }) => text.split('\n').filter((line) => /\.[ct]sv/i.test(line) && !/^\s*#/.test(line)));
  const mentions = folded(lines.join('\n'));
  return (table) => mentions.includes(folded(baseNameOf(table)));
}

/** A `spare` one comes along only if it can be read. */
export function sortTables<Table extends Found>(tables: readonly Table[], files: readonly SourceFile[]) {
  const isMentioned = mentionedIn(files);
  const others = tables.filter(({ name }) => !isMentioned(name));
  const bytes = others.reduce((sum, { size }) => sum + size, 0);
  return {
    named: tables.filter(({ name }) => isMentioned(name)),
    spare: others.length <= MOST_SPARE.files && bytes <= MOST_SPARE.bytes ? others : [],
  };
}
