/**
 * A game's own actions, calculations and searches. Projects use them like the built-in ones, and they are checked and
 * documented like them. An action or a calculation that the project declares with a `StandIn` needs only its `name` and
 * `run`. If it lists fields too, their names, types and order must be the project's, whose help and defaults are used.
 *
 * Their functions are part of the rules: they must give the same results on every peer, and keep no state of their own.
 * An exception is a run error at the line that called, and the run goes on.
 */
import type { Point, UnitId, Values } from './values.js';
import type { Commands, Queries } from './world.js';

export interface FieldDef {
  readonly name: string;
  /** By default, `Number`. */
  readonly type?: 'Number' | 'Flag' | 'Text' | 'Point' | 'Units' | 'Effect';
  readonly help?: string;
  /** As YAML, such as `2 * $ATK`. Without one the field is required, as a calculation's parameters always are. */
  readonly byDefault?: string;
}

/** One use of an action or a search. */
export interface Call {
  /** A value for each field. */
  readonly arguments: Values;
  readonly self: UnitId;
  /** For a search there may be none. */
  readonly target: UnitId | null;
  readonly point: Point;
  readonly level: number;
  /** That of the world; undefined in a `Run`. */
  readonly userData: unknown;
}

interface Described {
  readonly name: string;
  readonly help?: string;
}

/** It also takes `Target`, and runs once for each unit of that. Its first field may be written alone. */
export interface ActionDef extends Described {
  /** At most 12. */
  readonly fields?: readonly FieldDef[];
  readonly run: (world: Commands, call: Call & { readonly target: UnitId }) => void;
}

/** A function for expressions. It cannot ask the world: what it is passed is what keeps a held modifier up to date. */
export interface CalculationDef extends Described {
  readonly parameters?: readonly FieldDef[];
  readonly run: (values: Values, userData: unknown) => number;
}

/**
 * An action like `FindSkillTarget`, with the game's own test in place of a shape. It returns candidates in any order;
 * `Team`, `Where`, `Exclude`, `Sort`, `MaxCount` and `As` then work as usual.
 */
export interface SearchDef extends Described {
  readonly fields?: readonly FieldDef[];
  readonly run: (world: Queries, call: Call) => readonly UnitId[];
}

export interface Extensions {
  readonly actions?: readonly ActionDef[];
  readonly calculations?: readonly CalculationDef[];
  readonly searches?: readonly SearchDef[];
  /** Whether a declared one that is not among these runs its `StandIn`. Otherwise the project gets an error. */
  readonly allowsStandIns?: boolean;
}
