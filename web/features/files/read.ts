/** Makes one project of whatever was picked or dropped: files, a folder, a zip or a saved page. */
import type { SourceFile } from '#engine';
import { parseLink } from '../../base/link/link.js';
import { unpackProject } from '../../base/link/pack.js';
import { demoIn } from '../../base/link/demo.js';
import { Allowance } from '../../base/project/allowance.js';
import { decodeFile } from '../../base/project/decode.js';
import { FolderDecoder, type ForeignNames } from '../../base/project/folder-decoder.js';
import { isInside, isSource, isTable, stemOf } from '../../base/project/names.js';
import { sortTables } from '../../base/project/own-tables.js';
import { inReadingOrder, withoutSharedFolder, type ProjectText } from '../../base/project/project-text.js';
import { refusals } from '../../base/project/refusal-words.js';
import { Refusal, unlessRefused } from '../../base/project/refusal.js';
import { readZip } from '../../base/project/zip.js';

/** A zip is held whole while it is read. This leaves room for art and history beside the text. */
export const MOST_ARCHIVE_MEBIBYTES = 256;

const WORKBOOK = /^[^/]+\.(xls[xmb]?|numbers|ods)$/i;

export interface Picked {
  /** With the folders that were picked along with it. */
  readonly path: string;
  readonly file: Blob;
}

export async function readPicked(picked: readonly Picked[], foreignNames?: ForeignNames): Promise<ProjectText> {
  const [first] = picked;
  const isLone = first && picked.length === 1 && !first.path.includes('/');
  const decoder = new FolderDecoder();
  const { files, ...about } = await (isLone ? readLone(first, decoder) : readTogether(picked, decoder));
  await decoder.confirm(foreignNames);
  if (files.length === 0) throw new Refusal(refusals.noSources);
  return { ...about, files: inReadingOrder(files) };
}

/** Whether they are tables and workbooks alone, with no folder around them. */
export function areTables(picked: readonly Picked[]): boolean {
  return picked.every(({ path }) => WORKBOOK.test(path) || isLoneTable(path));
}

const isLoneTable = (path: string) => isTable(path) && !path.includes('/');

/** Zips, workbooks and saved pages that were picked themselves are opened too. Those inside a folder are not. */
async function readTogether(picked: readonly Picked[], decoder: FolderDecoder): Promise<ProjectText> {
  const loose = await readMany(picked, decoder);
  const allowance = new Allowance();
  const files = new Map<string, SourceFile>();
  function take(project: ProjectText): ProjectText {
    for (const file of project.files) {
      if (files.has(file.name)) throw new Refusal(refusals.twice(file.name));
      allowance.takeFile();
      allowance.takeBytes(file.text.length);
      files.set(file.name, file);
    }
    return project;
  }
  take(loose);
  const packed: ProjectText[] = [];
  for (const each of picked) if (await holdsProject(each)) packed.push(take(await readLone(each, decoder)));
  const isOld = packed.some((project) => project.isOld);
  const { title } = packed.find((project) => project.title !== '') ?? loose;
  return { title, files: [...files.values()], ...(isOld && { isOld }) };
}

async function holdsProject({ path, file }: Picked): Promise<boolean> {
  if (!/^[^/]+\.html?$/i.test(path)) return /^[^/]+\.zip$/i.test(path) || WORKBOOK.test(path);
  return demoIn(new TextDecoder().decode(await readArchive(file))) !== undefined;
}

async function readLone({ path, file }: Picked, decoder: FolderDecoder): Promise<ProjectText> {
  if (/\.zip$/i.test(path)) return readZip(stemOf(path), await readArchive(file), decoder.decode);
  if (WORKBOOK.test(path)) {
    const { readWorkbook } = await import('../../base/project/workbook.js');
    return { title: '', files: await readWorkbook(path, await readArchive(file)) };
  }
  if (/\.html?$/i.test(path)) return readSavedPage(new TextDecoder().decode(await readArchive(file)));
  // The command reads a lone file as YAML whatever its name; a folder's would be skipped, so it gets one that is not.
  return readMany([{ path: path.replace(/\.(json|txt)$/i, '.yaml'), file }], decoder);
}

async function readArchive(file: Blob): Promise<Uint8Array> {
  if (file.size > MOST_ARCHIVE_MEBIBYTES * 2 ** 20) throw new Refusal(refusals.archiveTooLarge(MOST_ARCHIVE_MEBIBYTES));
  return new Uint8Array(await file.arrayBuffer());
}

function readSavedPage(html: string): ProjectText {
  const { source } = parseLink(demoIn(html)?.fragment ?? '');
  if (source?.kind !== 'p') throw new Refusal(refusals.noSources);
  return unpackProject(source.value);
}

async function readMany(picked: readonly Picked[], decoder: FolderDecoder): Promise<ProjectText> {
  // The folder that was picked may itself be hidden.
  const sources = picked.filter(({ path }) => isSource(path.slice(path.indexOf('/') + 1)));
  const isInFolder = ({ path }: Picked) => isTable(path) && !isLoneTable(path);
  const tables = sources.filter(isInFolder).map((each) => ({ ...each, name: each.path, size: each.file.size }));
  const others = sources.filter((each) => !isInFolder(each));
  const read = sourceReader();
  const texts = await read(others, decoder.decode);
  const { named, spare } = sortTables(tables, texts);
  const files = inReadingOrder([
    ...texts,
    ...(await read(named, decoder.decode)),
    ...(await read(spare, (name, bytes) => unlessRefused(() => decodeFile(name, bytes)))),
  ]);
  const project = withoutSharedFolder({ title: stemOf(files[0]?.name ?? ''), files });
  return { ...project, files: project.files.filter(({ name }) => isSource(name)) };
}

/** All that it reads shares one allowance. A file that `decode` gives nothing for is left out. */
function sourceReader() {
  const allowance = new Allowance();
  const paths = new Set<string>();
  return async (sources: readonly Picked[], decode: (name: string, bytes: Uint8Array) => string | undefined) => {
    for (const { path, file } of sources) {
      if (!isInside(path)) throw new Refusal(refusals.outside(path));
      if (paths.has(path)) throw new Refusal(refusals.twice(path));
      paths.add(path);
      allowance.takeFile();
      allowance.takeBytes(file.size);
    }
    const readOne = async ({ path, file }: Picked): Promise<SourceFile[]> => {
      const text = decode(path, new Uint8Array(await file.arrayBuffer()));
      return text === undefined ? [] : [{ name: path, text }];
    };
    return (await Promise.all(sources.map(readOne))).flat();
  };
}
