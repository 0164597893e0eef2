/** Decodes the files of a folder, where one in an older encoding does no harm if it is another tool's. */
import type { ProjectInfo, SourceFile } from '#engine';
import { decodeFile, legibleText } from './decode.js';

/** Asks the engine what it makes of these files. */
export type Inspect = (files: readonly SourceFile[]) => Promise<ProjectInfo>;

/** What the engine says of another tool's file that is loaded by itself. */
const FOREIGN = ['ForeignFile', 'UnityAsset', 'UnrecognisedFile'];

export class FolderDecoder {
  readonly #refused: { file: SourceFile; refusal: unknown }[] = [];

  /** The text may be used once `confirm` has passed. */
  readonly decode = (name: string, bytes: Uint8Array): string => {
    try {
      return decodeFile(name, bytes);
    } catch (refusal) {
      const text = legibleText(bytes);
      this.#refused.push({ file: { name, text }, refusal });
      return text;
    }
  };

  /** Refuses the first file that could not be decoded, unless the engine is there to say that it would pass it over. */
  async confirm(inspect?: Inspect): Promise<void> {
    for (const { file, refusal } of this.#refused) {
      const info = await inspect?.([file]);
      if (!info?.diagnostics.some(({ message }) => FOREIGN.includes(message.code))) throw refusal;
    }
  }
}
