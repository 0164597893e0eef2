/** The lines of `Tables` that make a file part of a project. */
import type { SourceFile } from '#engine';
import { withWritten, type Revision } from '../project/change.js';
import { freeName, isYaml, stemOf } from '../project/names.js';
import { isPlainName } from '../text/variables.js';
import { childOf, entriesOf } from './find.js';
import { setValue } from './operations.js';
import { word } from './path.js';
import { parse } from './tree.js';

const TABLES = word('Tables');

export interface TableLine {
  readonly name: string;
  /** The YAML file that has the line. */
  readonly home: string;
  /** The table's file, which may be missing. */
  readonly file: string;
}

const folderOf = (name: string) => name.slice(0, name.lastIndexOf('/') + 1);

/** A path is from its own file's folder, or else from the top of the project. */
function fileAt(files: Revision, home: string, path: string): string {
  let beside = folderOf(home) + path.replace(/^(\.\/)+/, '');
  for (let last = ''; last !== beside;) [last, beside] = [beside, beside.replace(/[^/]*[^/.]\/\.\.\//, '')];
  const named = (wanted: string) => files.find(({ name }) => name.normalize() === wanted.normalize())?.name;
  return named(beside) ?? named(path) ?? beside;
}

function pathTo(home: string, file: string): string {
  const folder = folderOf(home);
  return file.startsWith(folder) ? file.slice(folder.length) : '../'.repeat(folder.split('/').length - 1) + file;
}

export function tableLines(files: Revision): TableLine[] {
  return files
    .filter(({ name, text }) => isYaml(name) && /\.[ct]sv/i.test(text))
    .flatMap(({ name: home, text }) =>
      parse(text)
        .documents.flatMap(({ value }) => childOf(value, TABLES) ?? [])
        .flatMap((section) => entriesOf(section))
        .flatMap(({ key, value }) => (key ? { name: key.text, home, file: fileAt(files, home, value.text) } : [])),
    );
}

/** Null if that file cannot be edited safely. */
function withLine(files: Revision, { name, home, file }: TableLine): Revision | null {
  const before = files.find((each) => each.name === home)?.text ?? '';
  const text = setValue(before, [TABLES, name], pathTo(home, file));
  return text === null ? null : withWritten(files, { name: home, text });
}

/** As an expression names a table's column or row: `Crit chance %` is `CritChancePercent`. */
export function runTogether(text: string): string {
  const parts = text.replaceAll('%', ' Percent').match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  return parts.map((part, at) => (at === 0 ? part : capitalised(part))).join('');
}

const capitalised = (text: string) => text.replace(/^[a-z]/, (first) => first.toUpperCase());

/** `hero levels.csv` gives `HeroLevels`. */
export function tableNameFor(file: string, isTaken: (name: string) => boolean): string {
  const joined = capitalised(runTogether(stemOf(file)));
  return freeName(isPlainName(joined) ? joined : `Table${joined}`, '', isTaken);
}

/** The line goes with the others, or in `home`; if that is broken, in a file of its own. */
export function withTableNamed(files: Revision, name: string, file: string, home: string | undefined): Revision {
  const own = freeName('tables', '.yaml', (each) => files.some((it) => it.name === each));
  const first = tableLines(files).at(-1)?.home ?? home ?? own;
  return withLine(files, { name, home: first, file }) ?? withLine(files, { name, home: own, file }) ?? files;
}

/** A table's lines follow it, and those of a YAML file that moves still lead to their tables. */
export function withFileRenamed(files: Revision, from: string, to: string): Revision {
  const renamed = (name: string) => (name === from ? to : name);
  const moved = files.map((file): SourceFile => (file.name === from ? { ...file, name: to } : file));
  return tableLines(files)
    .filter(({ home, file }) => file === from || (home === from && folderOf(from) !== folderOf(to)))
    .reduce<Revision>(
      (edited, { name, home, file }) => withLine(edited, { name, home: renamed(home), file: renamed(file) }) ?? edited,
      moved,
    );
}
