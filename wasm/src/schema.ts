/** The language as data: what may be written where. Help is Markdown with nothing but `code` in it. */

export type Expects =
  'number' | 'span' | 'condition' | 'name' | 'place' | 'units' | 'aim' | 'unitsOrFlag' | 'team' | 'any';

/** What may be written as a value. A `record` is the name of one of the schema's records. */
export type ValueShape =
  | { readonly kind: 'any' | 'flag' | 'text' | 'lua' | 'actions' | 'tagTree' }
  | { readonly kind: 'integer'; readonly least?: number; readonly most?: number }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  | { readonly kind: 'expression'; readonly expects: Expects }
  | {
      readonly kind: 'name';
      /** `tag`, `event`, `attribute`, `effect`, ...; empty for a name that is made up on the spot. */
      readonly names: string;
      /** The definition may be written in place of its name. */
      readonly record?: string;
      /** An effect written there lasts even without a `Duration`. */
      readonly holds: boolean;
    }
  | { readonly kind: 'record'; readonly record: string }
  | { readonly kind: 'list'; readonly parts: readonly [item: ValueShape] }
  | {
      readonly kind: 'map';
      readonly parts: readonly [key: ValueShape, value: ValueShape];
      /** It may be a list of bare keys. */
      readonly valueOptional: boolean;
      /** Fields that may stand among its keys. */
      readonly record?: string;
    }
  | { readonly kind: 'either'; readonly parts: readonly [usual: ValueShape, other: ValueShape] };

/** It passes if that field of the same record is given, is not `false`, and is one of `among` if there are any. */
export interface FieldTest {
  readonly field: string;
  readonly among: readonly string[];
  /** It passes as well for an effect that is written where it is held. */
  readonly orHeld: boolean;
}

export interface FieldSchema {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly help: string;
  /** As YAML; empty if there is none. */
  readonly default: string;
  readonly required: boolean;
  /** It may be given alone, in place of its record's map. */
  readonly alone: boolean;
  /** Most definitions of its kind want it. */
  readonly common: boolean;
  /** It applies only if one of `when` passes, if there are any, and none of `unless` does. */
  readonly when: readonly FieldTest[];
  readonly unless: readonly FieldTest[];
  readonly shape: ValueShape;
}

export interface RecordSchema {
  readonly name: string;
  readonly help: string;
  readonly fields: readonly FieldSchema[];
  /** For `needs`, the first field needs one of the rest. */
  readonly constraints: readonly {
    readonly kind: 'atMostOne' | 'exactlyOne' | 'needs';
    readonly fields: readonly string[];
  }[];
}

export interface ActionSchema extends RecordSchema {
  readonly aliases: readonly string[];
  readonly category: string;
  readonly role: 'plain' | 'opensLoop' | 'closesLoop';
}

export interface LanguageSchema {
  readonly format: 1;
  /** The first is a file's. */
  readonly records: readonly RecordSchema[];
  readonly actions: readonly ActionSchema[];
  /** What a use of one of the project's own actions takes, besides that action's parameters. */
  readonly projectAction: ActionSchema;
  /** `$SELF` and its like, without the `$`. */
  readonly builtins: readonly { readonly name: string; readonly type: string; readonly help: string }[];
  /** As they are written: `clamp(value, least, most)`, or for a member, `.hasTag(Tag)`. */
  readonly functions: readonly {
    readonly signature: string;
    readonly memberOf: '' | 'unit' | 'group' | 'event' | 'point' | 'list' | 'thing' | 'spec' | 'name';
    readonly help: string;
  }[];
  /** The tags that the rules grant or, if `raisedOn` is not empty, raise as events. */
  readonly tags: readonly { readonly name: string; readonly raisedOn: string }[];
}
