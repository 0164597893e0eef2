/** Unreal's tags and curve tables, which the engine converts and which then join the open project. */
import type { Imported, Interpolation, SourceFile } from '#engine';
import { decodeFile, legibleText } from '../../base/project/decode.js';
import { isTable } from '../../base/project/names.js';
import { importUnreal, isUnrealFile } from '../../engine/editor-client.js';
import { commit } from '../../state/document/commit.js';
import { withTablesNamed } from '../../state/document/table-actions.js';
import type { Session } from '../../state/session.svelte.js';
import type { Picked } from './read.js';
import { words } from './words.js';

/** Well past what the engine takes, so that it still refuses a larger file for its size. */
const MOST_BYTES = 2 ** 24;

export interface Conversion extends Imported {
  readonly from: string;
}

/** What is inside a folder is part of a project, and so is a table that comes with one. */
export async function sortPicked(picked: readonly Picked[]): Promise<{ unreal: SourceFile[]; others: Picked[] }> {
  const mayBeUnreal = ({ path }: Picked) => /^[^/]+\.(ini|json|[ct]sv)$/i.test(path);
  const hasProject = !picked.every(mayBeUnreal);
  const unreal: SourceFile[] = [];
  const others: Picked[] = [];
  for (const each of picked) {
    const file = mayBeUnreal(each) && !(hasProject && isTable(each.path)) && (await readIfUnreal(each));
    if (file) unreal.push(file);
    else others.push(each);
  }
  return { unreal, others };
}

async function readIfUnreal({ path: name, file }: Picked): Promise<SourceFile | undefined> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  return (await isUnrealFile({ name, text: legibleText(bytes) })) ? { name, text: decodeFile(name, bytes) } : undefined;
}

/** Each is fitted to the project with those before it. `chosen` is for a curve table that names no interpolation. */
export async function convert(
  files: readonly SourceFile[],
  into: readonly SourceFile[],
  chosen?: Interpolation,
): Promise<Conversion[]> {
  const conversions: Conversion[] = [];
  for (const file of files) {
    const project = [...into, ...filesOf(conversions)];
    const first = await importUnreal(file, { project });
    const isChosen = chosen && first.assumesInterpolation;
    const imported = isChosen ? await importUnreal(file, { project, interpolation: chosen }) : first;
    conversions.push({ ...imported, from: file.name });
  }
  return conversions;
}

export function filesOf(conversions: readonly Conversion[]): SourceFile[] {
  return conversions.flatMap(({ file }) => file ?? []);
}

/** As one step of the history. */
export async function joinUnreal(session: Session, files: readonly SourceFile[], chosen?: Interpolation) {
  const { draft } = session;
  const from = draft.files;
  const made = filesOf(await convert(files, from, chosen));
  const names = made.map(({ name }) => name);
  const joined = await withTablesNamed([...from, ...made], names.filter(isTable));
  commit(draft, { files: joined, from }, words.imported(names.join(', ')));
  const shown = names.find((name) => draft.has(name));
  if (shown !== undefined) session.edit(shown);
}
