/** How much a link, a zip or a folder may hold. It is counted as it arrives, so a bomb is refused before it has burst. */
import { refusals } from './refusal-words.js';
import { Refusal } from './refusal.js';

/** Half of what the command takes, as a tab holds several copies. 700 skills are about 1 MiB. */
const MOST_MEBIBYTES = 32;
export const MOST_BYTES = MOST_MEBIBYTES * 2 ** 20;
export const MOST_FILES = 10_000;

export class Allowance {
  #bytes = 0;
  #files = 0;

  takeBytes(count: number): void {
    this.#bytes += count;
    if (this.#bytes > MOST_BYTES) throw new Refusal(refusals.tooLarge(MOST_MEBIBYTES));
  }

  takeFile(): void {
    if (++this.#files > MOST_FILES) throw new Refusal(refusals.tooMany(MOST_FILES));
  }
}
