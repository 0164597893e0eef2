/** The engine's records. `./dev format` writes this file, from the headers' lists of fields. */
import type { ArenaTimer, CastPhase, EventKind, Look, Message, Shape, Targeting } from '../records.js';
import type {
  AbilityId,
  AttributeId,
  CueValues,
  EffectId,
  InstanceId,
  Point,
  TagId,
  UnitId,
  WallId,
} from './values.js';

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
  /**
   * Whether it may go where its player says: it is alive, and not immobile, stopped in time, in a dash or a push, or
   * steered by an effect such as fear.
   */
  readonly canMove: boolean;
  /** A cast holds it still, as one that only waits for input does not. */
  readonly busy: boolean;
  /** What its active shields have left. */
  readonly shield: number;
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
  readonly effect: EffectId;
  readonly look: Look;
  /** The whole of which `remaining` is left, and never less than that. */
  readonly duration: number | null;
  /** What it has left. Null for an effect without `Shield`. */
  readonly shield: number | null;
}

export interface CostView {
  readonly attribute: AttributeId;
  readonly name: string;
  readonly amount: number;
}

/** Its numbers are as effects now leave them. One that is not `granted` has none but `cooldown`. */
export interface AbilityView {
  readonly granted: boolean;
  readonly active: boolean;
  readonly level: number;
  /** Until it is ready, or with `Charges`, until the next comes back. */
  readonly cooldown: number;
  /** Null for an ability without `Charges`. */
  readonly charges: number | null;
  readonly ability: AbilityId;
  readonly name: string;
  readonly look: Look;
  readonly targeting: Targeting;
  /** It belongs on a hotbar: it is not hidden, passive or started by an event. */
  readonly hasButton: boolean;
  /** It is one to hold, and then `release`. */
  readonly hearsRelease: boolean;
  /** The whole of which `cooldown` is left, and never less than that. */
  readonly fullCooldown: number;
  readonly maxCharges: number | null;
  /** Between edges. Null for an ability without `Range`. */
  readonly range: number | null;
  readonly costs: readonly CostView[];
  readonly affordable: boolean;
  /** With its usual aim, it would pass every check but range. */
  readonly ready: boolean;
}

export interface CastView {
  readonly ability: AbilityId;
  readonly name: string;
  readonly phase: CastPhase;
  /** That of its present wait or its timeline, if that has an end: what a cast bar shows. */
  readonly timer: ArenaTimer | null;
  readonly target: UnitId | null;
  readonly point: Point;
  /** It is not meant to be shown. */
  readonly hidden: boolean;
}

/** A check that a cast would fail. */
export interface Reason {
  /** What `activate` gives if this is the first. */
  readonly result: CastResult;
  /** Its `code`, such as `CheckRange`, and its `args` are for a game that has its own words. */
  readonly message: Message;
  /** The effects and abilities that grant the tags in its way. */
  readonly causes: readonly string[];
}

export interface ProjectileView {
  /** The same for all of its flight, and no other projectile's in this world. */
  readonly serial: number;
  readonly name: string;
  /** Its `EffectName`. */
  readonly look: string;
  readonly owner: UnitId;
  readonly position: Point;
  /** Degrees anticlockwise from +x. */
  readonly facing: number;
  readonly radius: number;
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
  /**
   * For `Damage`, `Heal` and `Death`: the ability behind it, even through an effect, and that effect. Either may be
   * empty.
   */
  readonly ability: string;
  readonly effect: string;
  readonly critical: boolean;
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

/** A `Dash` is a unit's own timed `Move`, and a `Push` another's. A `Teleport` is anyone's that takes no time. */
export type MoveKind = 'Walk' | 'Dash' | 'Push' | 'Teleport';

/** The straight line that a unit is about to go along: one tick's worth, or all of a teleport. */
export interface PendingMove {
  readonly unit: UnitId;
  readonly kind: MoveKind;
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
  /** Who moves it, and with which ability, if any. */
  readonly source: UnitId;
  readonly ability: string;
  /** The project has it pass walls, as a leap, a blink or a phased unit does. It may still be kept from ending in one. */
  readonly throughWalls: boolean;
}

/** What a game's wall does to a move. */
export interface Obstacle {
  /** Where the unit's middle gets to. */
  readonly at: Point;
  /** The move goes on from there, with the rest of its way shifted as much. Otherwise it ends, and its `OnWall` runs. */
  readonly slides: boolean;
}

/** The straight line that a projectile is about to fly along in this tick. */
export interface PendingFlight {
  readonly serial: number;
  readonly name: string;
  readonly owner: UnitId;
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
  /** It is a `Tracking` one, which the engine's walls let pass unless they say otherwise. */
  readonly tracking: boolean;
}

export type LossKind =
  | 'Attribute'
  | 'Tag'
  | 'Variable'
  | 'Ability'
  | 'Effect'
  | 'Cast'
  | 'Actions'
  | 'Projectile'
  | 'Area'
  | 'Wall'
  | 'Move'
  | 'Preset'
  | 'Prepared'
  | 'Cue'
  | 'Script'
  | 'Log'
  | 'TickRate';

/** Something that a world had, and that `load` or `reload` could not carry over. */
export interface Loss {
  readonly kind: LossKind;
  /** As the earlier files had it. */
  readonly name: string;
  /** Whose it was, if it was any one unit's. */
  readonly unit: UnitId | null;
  readonly message: Message;
}
