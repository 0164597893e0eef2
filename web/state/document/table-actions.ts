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

interface Naming {
  readonly home: string | undefined;
  /** Names that mean something else, such as an attribute. */
  readonly taken: readonly string[];
}

function withNamed(files: Revision, tables: readonly string[], { home, taken }: Naming): Revision {
  return tables.reduce((edited, file) => {
    const lines = tableLines(edited);
    if (lines.some((line) => line.file === file)) return edited;
    const name = tableNameFor(file, (each) => taken.includes(each) || lines.some((line) => line.name === each));
    return withTableNamed(edited, name, file, home);
  }, files);
}

/** Loads the project with those tables named, to learn what the engine objects to. */
async function tryNaming(files: Revision, tables: readonly string[]): Promise<Naming & { faulty: readonly string[] }> {
  const home = await homeIn(files);
  const { diagnostics } = await inspect(withNamed(files, tables, { home, taken: [] }));
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return {
    home,
    taken: errors.flatMap(({ message }) => (message.code === 'TableNameTaken' ? message.args : [])),
    faulty: errors.flatMap(({ place }) => place?.file ?? []),
  };
}

/** Gives each of those files a line of `Tables`, under a name that is free. */
export async function withTablesNamed(files: Revision, tables: readonly string[]): Promise<Revision> {
  return tables.length === 0 ? files : withNamed(files, tables, await tryNaming(files, tables));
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
  const naming = await tryNaming(draft.files, [file]);
  draft.dispatch({ files: withNamed(draft.files, [file], naming) });
}

/** A table that is saved again from its spreadsheet takes the place of the one before, in whatever folder. */
function placeFor(files: Revision, name: string): string {
  const known = new Set([...files.map((file) => file.name), ...tableLines(files).map(({ file }) => file)]);
  const [namesake, another] = [...known].filter((each) => baseNameOf(each).toLowerCase() === name.toLowerCase());
  return namesake !== undefined && another === undefined ? namesake : name;
}

export async function joinTables(session: Session, brought: readonly SourceFile[]): Promise<void> {
  const { draft } = session;
  const tables = brought.map(({ name, text }) => ({ name: placeFor(draft.files, name), text }));
  const names = tables.map(({ name }) => name);
  const joined = () => tables.reduce(withWritten, draft.files);
  const naming = await tryNaming(joined(), names);
  // Of a workbook's many sheets some are notes, which would only bring errors.
  const named = names.length > 1 ? names.filter((name) => !naming.faulty.includes(name)) : names;
  const news = (names.some((name) => draft.has(name)) ? words.replaced : words.added)(names.join(', '));
  commit(draft, { files: withNamed(joined(), named, naming) }, news);
  session.edit(named[0] ?? names[0] ?? draft.shownFile);
}
