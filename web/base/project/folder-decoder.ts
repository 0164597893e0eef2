/** Decodes the files of a folder, where one in an older encoding does no harm if it is another tool's. */
import type { SourceFile } from '#engine';
import { decodeFile, legibleText } from './decode.js';
import { isTable } from './names.js';

/** Asks the engine which of these files belong to other tools. */
export type ForeignNames = (files: readonly SourceFile[]) => Promise<readonly string[]>;

export class FolderDecoder {
  readonly #refused: { file: SourceFile; refusal: unknown }[] = [];

  /** The text may be used once `confirm` has passed. */
  readonly decode = (name: string, bytes: Uint8Array): string => {
    try {
      return decodeFile(name, bytes);
    } catch (refusal) {
      if (isTable(name)) throw refusal;
      const text = legibleText(bytes);
      this.#refused.push({ file: { name, text }, refusal });
      return text;
    }
  };

  /** Refuses the first file that could not be decoded, unless the engine is there to say that it would pass it over. */
  async confirm(foreignNames?: ForeignNames): Promise<void> {
    if (this.#refused.length === 0) return;
    const foreign = new Set(await foreignNames?.(this.#refused.map(({ file }) => file)));
    const own = this.#refused.find(({ file }) => !foreign.has(file.name));
    if (own) throw own.refusal;
  }
}
