/** What a world tells its game. */
import type { AttributeChange, Cue, Event, PendingChange, PendingFlight, PendingMove, TagChange } from './records.js';
import type { Point } from './values.js';

/**
 * The four `on...` are called in the order that things happened, once the command or tick is over. They may ask anything
 * and give commands, whose news joins the end of the queue. An exception passes out of the call that was delivering,
 * whose work stands; the rest of the queue is delivered after the next command or tick.
 *
 * The rest are called on the spot, and may ask, but not command. They are among the rules, so every peer and every
 * replay needs the same. An exception is a run error, and leaves the change as it is.
 */
export interface Listeners {
  readonly onEvent?: (event: Event) => void;
  readonly onCue?: (cue: Cue) => void;
  readonly onTag?: (change: TagChange) => void;
  readonly onAttribute?: (change: AttributeChange) => void;
  /** Returns the base to use in place of `to`. */
  readonly adjustBase?: (change: PendingChange) => number;
  /**
   * Returns an `Obstacle`, which by default does not slide; or nothing if the way is clear. The engine's walls then have
   * their say. `setPosition` does not call it.
   */
  readonly adjustMove?: (move: PendingMove) => { readonly at: Point; readonly slides?: boolean } | null | undefined;
  /** Returns where it meets a wall, if it does. It hits whoever is before that point, and then is `Blocked` and ends. */
  readonly blockFlight?: (flight: PendingFlight) => Point | null | undefined;
}
