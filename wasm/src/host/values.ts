/** Ids, and what a game passes to a world. Numbers are rounded to the nearest millionth. */

declare const subject: unique symbol;

/** A number that can be stored, compared and sent. Peers with the same files and commands get the same ids. */
export type Id<Subject extends string> = number & { readonly [subject]: Subject };

// These are good in every world of one project.
export type AbilityId = Id<'ability'>;
export type AttributeId = Id<'attribute'>;
export type AttributeSetId = Id<'attributeSet'>;
export type EffectId = Id<'effect'>;
export type PresetId = Id<'preset'>;
export type TagId = Id<'tag'>;

// These belong to one world and its snapshots.
export type UnitId = Id<'unit'>;
/** A lasting effect on a unit. */
export type InstanceId = Id<'instance'>;
export type PreparedId = Id<'prepared'>;
export type WallId = Id<'wall'>;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Value = number | boolean | string | Point | readonly UnitId[] | EffectId;
export type Values = Readonly<Record<string, Value>>;
/** A cue's parameter may be a list too. */
export type CueValues = Readonly<
  Record<string, Value | readonly number[] | readonly boolean[] | readonly string[] | readonly Point[]>
>;

export interface WorldDef {
  /** By default the scenario's, or 1. */
  readonly seed?: number;
  /** The world starts with this scenario's units and rules, and plays its `Script`. By default it starts empty. */
  readonly scenario?: string;
  /** Whether it keeps its commands, for `log()`. */
  readonly keepsLog?: boolean;
  /** Handed to the game's own actions, calculations and searches. */
  readonly userData?: unknown;
}

/** What is given here wins over the preset. */
export interface UnitDef {
  readonly preset?: PresetId;
  /** Any name. By default the preset's, or `Blue`. */
  readonly team?: string;
  readonly level?: number;
  readonly position?: Point;
  /** Degrees anticlockwise from +x. */
  readonly facing?: number;
  /** By default the preset's, or all of them. */
  readonly attributeSets?: readonly AttributeSetId[];
  readonly attributes?: readonly { readonly attribute: AttributeId; readonly value: number }[];
  readonly radius?: number;
}

/** With no target and no point, a cast is aimed as its ability's `Targeting` says. */
export interface CastDef {
  readonly target?: UnitId | null;
  readonly point?: Point;
  /** Values for the ability's variables. A text must be one that the project mentions. */
  readonly arguments?: Values;
}

export interface EffectDef {
  readonly effect: EffectId;
  /** By default its target; a prepared effect must have one. */
  readonly source?: UnitId | null;
  /** By default the source's. */
  readonly level?: number;
  /** Seconds, in place of the effect's own `Duration`. */
  readonly duration?: number;
  /** How many times it is applied; by default, once. */
  readonly stacks?: number;
  readonly setByCaller?: Readonly<Record<string, number>>;
}
