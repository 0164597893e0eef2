/** A run's options, its outcome and its events. A unit is its index in `RunSummary.units`. */
import type { Diagnostic, Look, Message, Place } from './project.js';

export type Aggregation = 'Standard' | 'Summed' | 'Sequential';

/** Passing one of these stops the run with a run error; what ran until then can still be read. */
export interface Limits {
  readonly ticks?: number;
  readonly units?: number;
  /** Actions, beats and deliveries in the whole run. */
  readonly steps?: number;
  readonly events?: number;
}

export interface RunOptions {
  readonly scenario?: string;
  /** A whole number from 0 to 2^53. */
  readonly seed?: number;
  /** Sets the level of every unit and ability. */
  readonly level?: number;
  readonly aggregation?: Aggregation;
  readonly cues?: boolean;
  /** Without a trace a run has an outcome and states, but no events or lanes. */
  readonly trace?: boolean;
  readonly limits?: Limits;
  /** Numbers to use in place of what is written, such as `dummy.ARMOR`. `Batch.knobs` lists the names. */
  readonly overrides?: readonly Override[];
}

/** One that a file could not have there throws. */
export interface Override {
  readonly name: string;
  readonly value: number;
  /** How a file would have it, which decides whether it is a slip: a `Bonus` of `1.5` is one, but not `150%` or `(1.5)`. */
  readonly spelling?: 'plain' | 'percentage' | 'bracketed';
}

export interface UnitInfo {
  readonly name: string;
  readonly team: string;
  /** Its summoner, if it has one. */
  readonly owner: number | null;
  readonly look: Look;
  /** Its entry under the scenario's `Units` (which a `Count` shares), or a summon's preset. */
  readonly place: Place | null;
  /** Where the scenario puts it, before the first tick can move it. Both are 0 for a summon. */
  readonly startX: number;
  readonly startY: number;
}

/** One condition of an `Expect`, or the `Result` of a command. */
export interface Expectation {
  readonly tick: number;
  readonly passed: boolean;
  /** The condition as written. */
  readonly text: string;
  /** The value of each side. */
  readonly detail: Message;
  readonly place: Place | null;
}

export interface Measure {
  readonly name: string;
  readonly value: number;
}

export interface RunSummary {
  readonly scenario: string;
  readonly seed: number;
  readonly tickRate: number;
  readonly aggregation: Aggregation;
  /** Ticks run from 0 to this one. */
  readonly lastTick: number;
  /** False if a limit stopped it early. */
  readonly completed: boolean;
  /** Completed, with no run error and no failed expectation. */
  readonly passed: boolean;
  readonly hash: string;
  readonly eventCount: number;
  readonly units: readonly UnitInfo[];
  readonly expectations: readonly Expectation[];
  readonly measures: readonly Measure[];
  /** Run errors and warnings. */
  readonly diagnostics: readonly Diagnostic[];
}

/** One number of a run, to set beside the same of another. No two have the same unit, kind and name. */
export interface RunFigure {
  readonly unit: number | null;
  /**
   * Damage and healing are a unit's `.damageDealt`, `.damageTaken` and `.healingDone`: without overkill and overheal.
   * `death` and `uptime` are in seconds. `lowest` and `highest` are of the values that ticks end with.
   */
  readonly kind:
    | 'measure'
    | 'checks'
    | 'death'
    | 'dealt'
    | 'taken'
    | 'healed'
    | 'final'
    | 'casts'
    | 'failures'
    | 'uptime'
    | 'lowest'
    | 'highest';
  /** Its measure, attribute, ability or effect. For a death, which of that unit's it is, from `1`. */
  readonly name: string;
  readonly value: number;
}

export const EVENT_KINDS = [
  'Spawn',
  'Despawn',
  'Command',
  'Rotation',
  'Action',
  'ActionEnd',
  'Trigger',
  'Signal',
  'Cast',
  'CastFailed',
  'Recast',
  'CastEnded',
  'CastCancelled',
  'Cooldown',
  'Charges',
  'AbilityGranted',
  'AbilityRemoved',
  'ClipStart',
  'ClipEnd',
  'EffectExecuted',
  'EffectAdded',
  'EffectRefused',
  'EffectStacks',
  'EffectRefreshed',
  'EffectOverflow',
  'EffectActivated',
  'EffectDeactivated',
  'EffectBeat',
  'EffectExpired',
  'EffectRemoved',
  'ModifierSkipped',
  'Attribute',
  'Tag',
  'Damage',
  'Absorb',
  'Heal',
  'Death',
  'Revive',
  'Search',
  'Projectile',
  'ProjectileHit',
  'ProjectileEnd',
  'Area',
  'AreaEnter',
  'AreaExit',
  'AreaBeat',
  'AreaEnd',
  'Move',
  'Cue',
  'CueStart',
  'CueEnd',
  'Error',
] as const;

export type EventKind = (typeof EVENT_KINDS)[number];

export interface TraceEvent {
  /** Ids count up from 0, in the order that things happened. */
  readonly id: number;
  readonly tick: number;
  readonly kind: EventKind;
  readonly cause: number | null;
  /** Who it happened to: the caster of a cast, the holder of an effect, the victim of damage. */
  readonly unit: number | null;
  /** The other party: a cast's target, an effect's or damage's source. */
  readonly other: number | null;
  /** The ability, effect, tag, attribute, cue, action or damage type concerned. */
  readonly subject: string;
  readonly amount: number;
  /** It tells of an effect or a cooldown that has no end, whose `amount` is then 0. */
  readonly isEndless: boolean;
  /** In plain words. */
  readonly message: Message;
  readonly place: Place | null;
}

export interface EventFilter {
  /** Events that have this unit as either party. */
  readonly unit?: number;
  readonly kinds?: readonly EventKind[];
  /** Part of the message, in any letter case. */
  readonly text?: string;
}

/** Matching events in order, as two columns. */
export interface EventIndex {
  readonly ids: Int32Array;
  readonly ticks: Int32Array;
}
