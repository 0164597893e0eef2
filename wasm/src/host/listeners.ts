/** What a world tells its game. */
import type { AttributeChange, Cue, Event, PendingChange, TagChange } from './records.js';

/**
 * The four `on...` are called in the order that things happened, once the command or tick is over. They may ask anything
 * and give commands, whose news joins the end of the queue. An exception passes out of the call that was delivering,
 * whose work stands; the rest of the queue is delivered after the next command or tick.
 */
export interface Listeners {
  readonly onEvent?: (event: Event) => void;
  readonly onCue?: (cue: Cue) => void;
  readonly onTag?: (change: TagChange) => void;
  readonly onAttribute?: (change: AttributeChange) => void;
  /**
   * Called on the spot, and returns the base to use in place of `to`. It may ask, but not command. It is one of the
   * rules, so every peer and every replay needs the same. An exception is a run error, and leaves the change as it is.
   */
  readonly adjustBase?: (change: PendingChange) => number;
}
