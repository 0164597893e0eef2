/** A file's bytes as the engine reads them: UTF-8, or UTF-16 with a byte order mark. Nothing else is guessed at. */
import { refusals } from './refusal-words.js';
import { Refusal } from './refusal.js';

export function decodeFile(name: string, bytes: Uint8Array): string {
  const text = decodeStrictly(bytes, encodingOf(bytes));
  if (text !== undefined) return withLineFeeds(text);
  const [before = ''] = legibleText(bytes).split('\uFFFD', 1);
  throw new Refusal(refusals.notUnicode(name, before.split('\n').length));
}

/** With U+FFFD for whatever is not text. */
export function legibleText(bytes: Uint8Array): string {
  return withLineFeeds(new TextDecoder(encodingOf(bytes)).decode(bytes));
}

/** Undefined if the bytes are not text in that encoding. */
export function decodeStrictly(bytes: Uint8Array, encoding = 'utf-8'): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}
