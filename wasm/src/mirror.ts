import type { History, Workspace } from './engine.js';
import type { MirrorStatus, SourceFile } from './records.js';

/** Plays a game's world again from its stream, with the answers of the game's own functions in place of the game. */
export interface Mirror {
  /** Takes the stream's next bytes, cut anywhere, and plays none of them. Bytes that are no stream throw. */
  receive(bytes: Uint8Array): void;
  status(): MirrorStatus;
  /** Plays up to this many more ticks (by default all) of a part, and says whether that was all of it so far. */
  play(part: number, ticks?: number): boolean;
  /** That of the part that was last played. It wants its own `dispose`. */
  history(): History;
  /** The game's latest files. */
  files(): readonly SourceFile[];
  /** It knows the game's own actions, calculations and searches, so as to check an edit. */
  workspace(): Workspace;
  /** All that is kept, as a stream of its own. */
  recording(): Uint8Array<ArrayBuffer>;
  /** What to send to the game's `receive`, for it to run these files. */
  edit(files: readonly SourceFile[]): Uint8Array<ArrayBuffer>;
  dispose(): void;
}
