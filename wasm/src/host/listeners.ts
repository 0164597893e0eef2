/** What a world tells its game. */
import type { EventKind } from '../run.js';
import type { AttributeId, TagId, UnitId, Values } from './values.js';

/**
 * A line of the sandbox's log: about units, casts, cooldowns, grants, effects, damage, healing, projectiles, areas and
 * moves. `Signal` is an event that `SendEvent` sent.
 */
export interface Event {
  readonly kind: EventKind;
  readonly tick: number;
  /** Who it happened to: the caster of a cast, the holder of an effect, the victim of damage. */
  readonly unit: UnitId;
  /** The other party: a cast's target, an effect's or damage's source. */
  readonly other: UnitId | null;
  /** The name of the ability, effect, damage type, projectile, area or signal. */
  readonly subject: string;
  /** Of damage, healing or a signal; a cast's level; an effect's or cooldown's seconds; stacks or charges. */
  readonly amount: number;
}

export interface Cue {
  readonly phase: 'Instant' | 'Start' | 'End';
  readonly tick: number;
  readonly name: string;
  /** Whom it plays on. */
  readonly unit: UnitId;
  readonly source: UnitId;
  /** Pairs an End with its Start. 0 for an Instant. */
  readonly serial: number;
  /** Those of the cue's definition, and over them those of the action. */
  readonly parameters: Values;
}

/** One grant of a tag came or went. */
export interface TagChange {
  readonly unit: UnitId;
  readonly tag: TagId;
  readonly name: string;
  readonly added: boolean;
  /** Grants of this very tag now: it is new at 1 if `added`, and gone at 0. */
  readonly count: number;
}

export interface AttributeChange {
  readonly unit: UnitId;
  readonly attribute: AttributeId;
  readonly name: string;
  readonly baseBefore: number;
  readonly base: number;
  readonly currentBefore: number;
  readonly current: number;
}

/** A base value that damage, healing, a cost, an instant modifier or `setBase` is about to change. */
export interface PendingChange {
  readonly unit: UnitId;
  readonly attribute: AttributeId;
  readonly from: number;
  /** Before `Min` and `Max` apply. */
  readonly to: number;
}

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
