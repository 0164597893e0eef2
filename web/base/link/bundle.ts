/** What a link holds once inflated: the title on a line, then for each file a line `SIZE NAME`, and that many bytes. */
import type { SourceFile } from '#engine';
import { Allowance } from '../project/allowance.js';
import { decodeFile, decodeStrictly } from '../project/decode.js';
import { joinBytes } from '../project/inflate.js';
import { insideName, isInside } from '../project/names.js';
import type { ProjectText } from '../project/project-text.js';
import { refusals } from '../project/refusal-words.js';
import { Refusal } from '../project/refusal.js';
import { entryWords } from './words.js';

const LINE_FEED = 10;
/** No title or path is this long, and the page would have to lay it out. */
const LONGEST_LINE = 4_096;
const LONGEST_TITLE = 200;

export function writeBundle({ title, files }: ProjectText): Uint8Array {
  const encoder = new TextEncoder();
  const parts = files.flatMap(({ name, text }) => {
    const bytes = encoder.encode(text);
    return [encoder.encode(`${bytes.length} ${insideName(name)}\n`), bytes];
  });
  return joinBytes([encoder.encode(`${title.replaceAll('\n', ' ').slice(0, LONGEST_TITLE)}\n`), ...parts]);
}

export function readBundle(bundle: Uint8Array): ProjectText {
  let at = 0;
  function readLine(): string {
    const length = bundle.subarray(at, at + LONGEST_LINE).indexOf(LINE_FEED);
    const line = length < 0 ? undefined : decodeStrictly(bundle.subarray(at, at + length));
    if (line === undefined) throw new Refusal(entryWords.damaged);
    at += length + 1;
    return line;
  }

  const title = readLine();
  const allowance = new Allowance();
  const files = new Map<string, SourceFile>();
  do {
    const [, size, name] = /^(\d+) (.+)$/s.exec(readLine()) ?? [];
    if (name === undefined || files.has(name) || at + Number(size) > bundle.length)
      throw new Refusal(entryWords.damaged);
    if (!isInside(name)) throw new Refusal(refusals.outside(name));
    allowance.takeFile();
    files.set(name, { name, text: decodeFile(name, bundle.subarray(at, (at += Number(size)))) });
  } while (at < bundle.length);
  return { title, files: [...files.values()] };
}
