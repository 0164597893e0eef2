/** Making tables part of the open project. It loads on demand. */
import type { SourceFile } from '#engine';
import { foreignNames, inspect } from '../../engine/client.js';
import { LESSON_FILE } from '../../base/lesson/carried.js';
import { withWritten, type Revision } from '../../base/project/change.js';
import { baseNameOf, isYaml } from '../../base/project/names.js';
import { tableLines, tableNameFor, withTableNamed } from '../../base/splice/table-lines.js';
import { isPlainName } from '../../base/text/variables.js';
import { overlays } from '../../ui/overlays.svelte.js';
import type { Session } from '../session.svelte.js';
import { commit } from './commit.js';
import { words } from './table-words.js';

/** Where a first `Tables` goes. */
async function homeIn(files: Revision): Promise<string | undefined> {
  const yaml = files.filter(({ name }) => isYaml(name) && name !== LESSON_FILE);
  const foreign = new Set(await foreignNames(yaml).catch(() => []));
  return yaml.find(({ name }) => !foreign.has(name))?.name;
}

function withNamed(files: Revision, tables: readonly string[], home: string | undefined): Revision {
  return tables.reduce((edited, file) => {
    const lines = tableLines(edited);
    if (lines.some((line) => line.file === file)) return edited;
    const name = tableNameFor(file, (each) => lines.some((line) => line.name === each));
    return withTableNamed(edited, name, file, home);
  }, files);
}

export async function addTable(session: Session): Promise<void> {
  const { draft } = session;
  const home = await homeIn(draft.files);
  const names = tableLines(draft.files).map(({ name }) => name);
  const isTaken = (name: string) => names.includes(name) || draft.has(`${name}.csv`);
  overlays.prompt = {
    title: words.newTable,
    label: words.tableName,
    value: tableNameFor('Stats', isTaken),
    problem: (name) => (!isPlainName(name) ? words.notPlain : isTaken(name) ? words.taken(name) : ''),
    accept(name) {
      const file = { name: `${name}.csv`, text: '' };
      draft.dispatch({ files: withTableNamed([...draft.files, file], name, file.name, home) });
      // The dialog gives the focus back as it closes.
      setTimeout(() => session.edit(file.name));
    },
  };
}

/** Gives a file that the project has its line of `Tables`. */
export async function nameTable({ draft }: Session, file: string): Promise<void> {
  const home = await homeIn(draft.files);
  draft.dispatch({ files: withNamed(draft.files, [file], home) });
}

/** A table that is saved again from its spreadsheet takes the place of the one before, in whatever folder. */
function placeFor(files: Revision, name: string): string {
  const known = new Set([...files.map((file) => file.name), ...tableLines(files).map(({ file }) => file)]);
  const [namesake, another] = [...known].filter((each) => baseNameOf(each).toLowerCase() === name.toLowerCase());
  return namesake !== undefined && another === undefined ? namesake : name;
}

/** Of a workbook's many sheets some are notes, which would only bring errors. */
async function soundOnes(files: Revision, tables: readonly string[], home: string | undefined): Promise<string[]> {
  const { diagnostics } = await inspect(withNamed(files, tables, home));
  const faulty = new Set(diagnostics.flatMap(({ severity, place }) => (severity === 'error' ? [place?.file] : [])));
  return tables.filter((name) => !faulty.has(name));
}

export async function joinTables(session: Session, brought: readonly SourceFile[]): Promise<void> {
  const { draft } = session;
  const tables = brought.map(({ name, text }) => ({ name: placeFor(draft.files, name), text }));
  const names = tables.map(({ name }) => name);
  const joined = () => tables.reduce(withWritten, draft.files);
  const home = await homeIn(draft.files);
  const named = names.length > 1 ? await soundOnes(joined(), names, home) : names;
  const news = (names.some((name) => draft.has(name)) ? words.replaced : words.added)(names.join(', '));
  commit(draft, { files: withNamed(joined(), named, home) }, news);
  session.edit(named[0] ?? names[0] ?? draft.shownFile);
}
