/** The list of entries at the end of a zip. The offsets are those of PKWARE's APPNOTE.TXT. */
import { refusals } from './refusal-words.js';
import { Refusal } from './refusal.js';

export interface ZipEntry {
  readonly name: Uint8Array;
  readonly isLink: boolean;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly crc: number;
  readonly packedSize: number;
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

/** Throws a `RangeError` where an offset leads out of the zip. */
export function listEntries(zip: Uint8Array): ZipEntry[] {
  const { short, long } = numbersOf(zip);
  const { start, length } = directoryOf(zip);
  if (length * ENTRY.size > zip.length) throw new RangeError('Too many entries');
  let at = start;
  return Array.from({ length }, () => {
    if (long(at) !== ENTRY.signature) throw new RangeError('No entry');
    const entry = {
      name: zip.subarray(at + ENTRY.size, at + ENTRY.size + short(at + 28)),
      isLink: long(at + 38) >>> 28 === UNIX_SYMBOLIC_LINK,
      isEncrypted: (short(at + 8) & 1) === 1,
      method: short(at + 10),
      crc: long(at + 16),
      packedSize: long(at + 20),
      offset: long(at + 42),
    };
    if (entry.packedSize === IN_ZIP64 || entry.offset === IN_ZIP64) throw new Refusal(refusals.unusualZip);
    at += ENTRY.size + short(at + 28) + short(at + 30) + short(at + 32);
    return entry;
  });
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
