import type { english } from './en.js';

type Shape<Entry> = Entry extends string
  ? string
  : Entry extends (...values: infer Values) => string
    ? (...values: Values) => string
    : { readonly [Key in keyof Entry]: Shape<Entry[Key]> };

/** What a catalogue must hold: every entry of the English one, with any wording. */
export type Words = Shape<typeof english>;
