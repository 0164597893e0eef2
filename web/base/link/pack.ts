/** A whole project as the value of `#p=`. This is stored data, set out in docs/formats.md: every format must stay readable. */
import { strToU8, zlibSync } from 'fflate';
import dictionaryText from '../../../engine/cli/link_dictionary.txt?raw';
import { Allowance } from '../project/allowance.js';
import { adler32 } from '../project/checksums.js';
import { inflate } from '../project/inflate.js';
import type { ProjectText } from '../project/project-text.js';
import { Refusal } from '../project/refusal.js';
import { fromBase64Url, toBase64Url } from './base64.js';
import { readBundle, writeBundle } from './bundle.js';
import { entryWords } from './words.js';

/** Format 1 is packed alike, and differs in what its text may say. */
const FORMAT = 2;
const DICTIONARY = strToU8(dictionaryText);
/** Up to this length a link fits in a chat message without the dictionary, and any zlib can read it. */
const LONGEST_PLAIN = 1_500;
const ZLIB = { deflate: 8, hasDictionary: 0x20, headerSize: 2, checksumSize: 4 };

export function packProject(project: ProjectText): string {
  const bundle = writeBundle(project);
  const plain = toBase64Url(zlibSync(bundle, { level: 9 }));
  if (plain.length <= LONGEST_PLAIN) return `${FORMAT}.${plain}`;
  return `${FORMAT}.${toBase64Url(zlibSync(bundle, { level: 9, dictionary: DICTIONARY }))}`;
}

/** Throws a `Refusal` for anything but a whole and sound link. */
export function unpackProject(packed: string): ProjectText {
  // Mail wraps long lines, and some encoders pad.
  const bare = packed.replace(/\s+/g, '').replace(/={1,2}$/, '');
  const [, format, data = ''] = /^(\d+)\.(.*)$/.exec(bare) ?? [];
  if (format === undefined) throw new Refusal(/^\d*$/.test(bare) ? entryWords.cutShort : entryWords.damaged);
  if (Number(format) > FORMAT) throw new Refusal(entryWords.newer);
  if (Number(format) < 1 || /[^\w-]/.test(data)) throw new Refusal(entryWords.damaged);
  return { ...readBundle(unzlib(fromBase64Url(data))), ...(Number(format) < FORMAT && { isOld: true }) };
}

function unzlib(stream: Uint8Array<ArrayBuffer>): Uint8Array {
  if (stream.length <= ZLIB.headerSize + ZLIB.checksumSize) throw new Refusal(entryWords.cutShort);
  const view = new DataView(stream.buffer);
  if ((view.getUint8(0) & 0xf) !== ZLIB.deflate || view.getUint16(0) % 31 !== 0) throw new Refusal(entryWords.damaged);
  const dictionary = view.getUint8(1) & ZLIB.hasDictionary ? DICTIONARY : undefined;
  if (dictionary && view.getUint32(ZLIB.headerSize) !== adler32(dictionary)) throw new Refusal(entryWords.damaged);

  const [start, end] = [ZLIB.headerSize + (dictionary ? ZLIB.checksumSize : 0), stream.length - ZLIB.checksumSize];
  const bytes = inflate(stream.subarray(start, end), new Allowance(), dictionary);
  if (bytes === 'cut') throw new Refusal(entryWords.cutShort);
  if (bytes === 'bad' || adler32(bytes) !== view.getUint32(end)) throw new Refusal(entryWords.damaged);
  return bytes;
}
