/** A project as a zip. */
import { strToU8, zipSync } from 'fflate';
import type { SourceFile } from '#engine';
import { Allowance } from './allowance.js';
import { crc32 } from './checksums.js';
import { decodeFile, decodeStrictly } from './decode.js';
import { inflate } from './inflate.js';
import { baseNameOf, fileNameFor, insideName, isInside, isSkipped, isSource, isTable } from './names.js';
import { sortTables } from './own-tables.js';
import { withoutSharedFolder, type ProjectText } from './project-text.js';
import { refusals } from './refusal-words.js';
import { Refusal, unlessRefused } from './refusal.js';
import { listEntries, packedBytesOf, UNIX, type ZipEntry } from './zip-directory.js';

const STORED = 0;
const DEFLATED = 8;
const PLAIN_FILE_MODE = 0o100644;

/** The files go in a folder, so that unpacking them scatters nothing. */
export function writeZip({ title, files }: ProjectText): Uint8Array<ArrayBuffer> {
  const folder = fileNameFor(title);
  const entries = Object.fromEntries(files.map(({ name, text }) => [`${folder}/${insideName(name)}`, strToU8(text)]));
  // `unzip` takes the names of a zip from DOS to be in a code page, whatever its flags say.
  return zipSync(entries, { os: UNIX, attrs: PLAIN_FILE_MODE << 16 });
}

export function readZip(title: string, zip: Uint8Array, decode = decodeFile): ProjectText {
  try {
    return withoutSharedFolder({ title, files: readSources(zip, decode) });
  } catch (error) {
    throw error instanceof RangeError ? new Refusal(refusals.damagedZip) : error;
  }
}

function readSources(zip: Uint8Array, decode: typeof decodeFile): SourceFile[] {
  const allowance = new Allowance();
  const files = new Map<string, SourceFile>();
  let packedSize = 0;
  function take(entry: ZipEntry, textOf: typeof decodeFile): void {
    const name = sourceNameOf(entry);
    if (name === undefined) return;
    if (files.has(name)) throw new Refusal(refusals.twice(name));
    // Entries that share their bytes would have a small zip read over and over.
    if ((packedSize += entry.packedSize) > zip.length) throw new Refusal(refusals.damagedZip);
    allowance.takeFile();
    files.set(name, { name, text: textOf(name, unpack(zip, entry, allowance)) });
  }
  const entries = listEntries(zip).map((entry) => ({ entry, name: pathOf(entry), size: entry.size }));
  for (const { entry, name } of entries) if (!isTable(name)) take(entry, decode);
  const tables = entries.filter(({ name }) => isTable(name) && !isSkipped(name));
  const { named, spare } = sortTables(tables, [...files.values()]);
  for (const { entry } of named) take(entry, decode);
  for (const { entry } of spare) unlessRefused(() => take(entry, decodeFile));
  return [...files.values()];
}

function pathOf(entry: ZipEntry): string {
  return new TextDecoder()
    .decode(entry.name)
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '');
}

/** Undefined for an entry that is no part of the project. */
function sourceNameOf(entry: ZipEntry): string | undefined {
  const written = new TextDecoder().decode(entry.name);
  const name = pathOf(entry);
  if (!isSource(baseNameOf(name))) return undefined;
  if (!isInside(name)) throw new Refusal(refusals.outside(written));
  if (isSkipped(name)) return undefined;
  if (entry.isLink) throw new Refusal(refusals.outside(written));
  // Some names in GBK are valid UTF-8 as well, for other letters.
  const isLegible = entry.isUnicode
    ? decodeStrictly(entry.name) !== undefined
    : entry.name.every((byte) => byte < 0x80);
  if (!isLegible) throw new Refusal(refusals.zipNames);
  return name;
}

function unpack(zip: Uint8Array, entry: ZipEntry, allowance: Allowance): Uint8Array {
  if (entry.isEncrypted || (entry.method !== STORED && entry.method !== DEFLATED))
    throw new Refusal(refusals.unusualZip);
  const packed = packedBytesOf(zip, entry);
  if (entry.method === STORED) allowance.takeBytes(packed.length);
  const bytes = entry.method === STORED ? packed : inflate(packed, allowance);
  if (typeof bytes === 'string' || crc32(bytes) !== entry.crc) throw new Refusal(refusals.damagedZip);
  return bytes;
}
