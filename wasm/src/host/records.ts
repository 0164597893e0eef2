/** The engine's records. `./dev format` writes this file, from the headers' lists of fields. */
import type { EventKind, Shape } from '../records.js';
import type { AttributeId, CueValues, InstanceId, Point, TagId, UnitId, WallId } from './values.js';

export type CastResult =
  'Success' | 'FailHasActivated' | 'FailTagRequirement' | 'FailCost' | 'FailCooldown' | 'FailOtherReason' | 'Buffered';

export interface Applied {
  /** False if the effect was refused. */
  readonly landed: boolean;
  /** The instance that a lasting effect added or joined, if that is still there. */
  readonly instance: InstanceId | null;
}

export interface UnitView {
  readonly name: string;
  readonly team: string;
  /** False once it is removed, or for a summon, has expired. */
  readonly present: boolean;
  readonly alive: boolean;
  readonly level: number;
  readonly position: Point;
  /** Degrees anticlockwise from +x. */
  readonly facing: number;
  /** Its summoner, if it has one. */
  readonly owner: UnitId | null;
  readonly radius: number;
  /** The rate of its clock, with that of the areas around it: the speed to animate it at. */
  readonly timeScale: number;
}

export interface EffectView {
  readonly instance: InstanceId;
  readonly name: string;
  readonly source: UnitId;
  readonly level: number;
  readonly stacks: number;
  /** Null if it has no end. */
  readonly remaining: number | null;
  readonly active: boolean;
  /** It is not meant to be shown. */
  readonly hidden: boolean;
}

export interface AbilityView {
  readonly granted: boolean;
  readonly active: boolean;
  readonly level: number;
  /** Until it is ready, or with `Charges`, until the next comes back. */
  readonly cooldown: number;
  /** Null for an ability without `Charges`. */
  readonly charges: number | null;
}

export interface ProjectileView {
  /** The same for all of its flight, and no other projectile's in this world. */
  readonly serial: number;
  readonly name: string;
  /** Its `EffectName`. */
  readonly look: string;
  readonly owner: UnitId;
  readonly position: Point;
}

export interface AreaView {
  readonly serial: number;
  readonly name: string;
  readonly owner: UnitId;
  readonly shape: Shape;
}

export interface WallView {
  readonly wall: WallId;
  readonly from: Point;
  readonly to: Point;
  /** Who raised it, and with which ability. Neither, for a scenario's or a game's. */
  readonly owner: UnitId | null;
  readonly name: string;
}

/**
 * A line of the sandbox's log: about units, casts, cooldowns, grants, effects, damage, healing, projectiles, areas and
 * moves. `Signal` is an event that `SendEvent` sent.
 */
export interface Event {
  readonly kind: EventKind;
  readonly tick: number;
  /** Who it happened to: the caster of a cast, the holder of an effect, the victim of damage. */
  readonly unit: UnitId;
  /** The other party, if there is one: a cast's target, an effect's or damage's source. */
  readonly other: UnitId | null;
  /** The name of the ability, effect, damage type, projectile, area or signal. */
  readonly subject: string;
  /** Of damage, healing or a signal; a cast's level; an effect's or cooldown's seconds; stacks or charges. */
  readonly amount: number;
}

export type CuePhase = 'Instant' | 'Start' | 'End';

export interface Cue {
  readonly phase: CuePhase;
  readonly tick: number;
  readonly name: string;
  /** Whom it plays on. */
  readonly unit: UnitId;
  readonly source: UnitId;
  /** Pairs an End with its Start. 0 for an Instant. */
  readonly serial: number;
  /** Those of the cue's definition, and over them those of the action. */
  readonly parameters: CueValues;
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
