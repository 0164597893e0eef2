/** The list of entries at the end of a zip. The offsets are those of PKWARE's APPNOTE.TXT. */
import { refusals } from './refusal-words.js';
import { Refusal } from './refusal.js';
import { crc32 } from './checksums.js';

export interface ZipEntry {
  readonly name: Uint8Array;
  /** False where the name is in the code page of whoever packed it, which the zip does not name. */
  readonly isUnicode: boolean;
  readonly isLink: boolean;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly crc: number;
  readonly packedSize: number;
  /** What it claims to unpack to. */
  readonly size: number;
  /** Where its own header starts. */
  readonly offset: number;
}

const END = { signature: 0x06054b50, size: 22, longestComment: 0xffff };
const LOCATOR64 = { signature: 0x07064b50, size: 20 };
const ENTRY = { signature: 0x02014b50, size: 46 };
const HEADER = { signature: 0x04034b50, size: 30 };
/** In place of a number that only the Zip64 extension can hold. */
const IN_ZIP64 = 0xffffffff;
const UNIX_SYMBOLIC_LINK = 0xa;
const UTF8_FLAG = 1 << 11;
export const UNIX = 3;
/** Unix and macOS, whose tools write UTF-8 without saying so. */
const UTF8_SYSTEMS = [UNIX, 19];
const UNICODE_PATH = { id: 0x7075, version: 1, nameOffset: 9 };

/** Throws a `RangeError` where an offset leads out of the zip. */
export function listEntries(zip: Uint8Array): ZipEntry[] {
  const { short, long } = numbersOf(zip);
  const { start, length } = directoryOf(zip);
  if (length * ENTRY.size > zip.length) throw new RangeError('Too many entries');
  let at = start;
  return Array.from({ length }, () => {
    if (long(at) !== ENTRY.signature) throw new RangeError('No entry');
    const nameEnd = at + ENTRY.size + short(at + 28);
    const written = zip.subarray(at + ENTRY.size, nameEnd);
    const unicode = unicodePathIn(zip.subarray(nameEnd, nameEnd + short(at + 30)), written);
    const entry = {
      name: unicode ?? written,
      isUnicode:
        unicode !== undefined || (short(at + 8) & UTF8_FLAG) !== 0 || UTF8_SYSTEMS.includes(short(at + 4) >> 8),
      isLink: long(at + 38) >>> 28 === UNIX_SYMBOLIC_LINK,
      isEncrypted: (short(at + 8) & 1) === 1,
      method: short(at + 10),
      crc: long(at + 16),
      packedSize: long(at + 20),
      size: long(at + 24),
      offset: long(at + 42),
    };
    if (entry.packedSize === IN_ZIP64 || entry.offset === IN_ZIP64) throw new Refusal(refusals.unusualZip);
    at += ENTRY.size + short(at + 28) + short(at + 30) + short(at + 32);
    return entry;
  });
}

/** Info-ZIP's extra field. It has the checksum of the name that it stands for, as a tool may rename without knowing it. */
function unicodePathIn(fields: Uint8Array, name: Uint8Array): Uint8Array | undefined {
  const { short, long } = numbersOf(fields);
  for (let at = 0; at + UNICODE_PATH.nameOffset < fields.length; at += 4 + short(at + 2)) {
    if (short(at) === UNICODE_PATH.id && fields[at + 4] === UNICODE_PATH.version && long(at + 5) === crc32(name))
      return fields.subarray(at + UNICODE_PATH.nameOffset, at + 4 + short(at + 2));
  }
  return undefined;
}

function directoryOf(zip: Uint8Array): { start: number; length: number } {
  const { short, long } = numbersOf(zip);
  let end = zip.length - END.size;
  while (long(end) !== END.signature) {
    if (--end < zip.length - END.size - END.longestComment) throw new RangeError('No directory');
  }
  const [start, length] = [long(end + 16), short(end + 10)];
  if (start !== IN_ZIP64 && length !== 0xffff) return { start, length };
  // A folder with `node_modules` can have more entries than that field holds. The high halves are 0 below 4 GiB.
  const locator = end - LOCATOR64.size;
  if (long(locator) !== LOCATOR64.signature) throw new Refusal(refusals.unusualZip);
  const end64 = long(locator + 8);
  return { start: long(end64 + 48), length: long(end64 + 32) };
}

export function packedBytesOf(zip: Uint8Array, { offset, packedSize }: ZipEntry): Uint8Array {
  const { short, long } = numbersOf(zip);
  if (long(offset) !== HEADER.signature) throw new RangeError('No header');
  const start = offset + HEADER.size + short(offset + 26) + short(offset + 28);
  return zip.subarray(start, start + packedSize);
}

function numbersOf(bytes: Uint8Array) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return { short: (at: number) => view.getUint16(at, true), long: (at: number) => view.getUint32(at, true) };
}
