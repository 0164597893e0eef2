/** Cards and hero sheets: a kit's words with their numbers worked out. */
import type { Card, SheetFormat } from './records.js';

export type CardKind = 'ability' | 'effect' | 'preset';

export interface CardOptions {
  /** By default, and if this one does not have it, the first that does. */
  readonly preset?: string;
  /** To show beside the kit's own levels. */
  readonly level?: number;
}

export interface SheetOptions {
  /** By default, `md`. */
  readonly format?: SheetFormat;
  /** By default, every level of each kit. */
  readonly level?: number;
  /** The document's heading. */
  readonly title?: string;
}

/** Each throws if the project has errors. */
export interface Sheets {
  card(kind: CardKind, name: string, options?: CardOptions): Card;
  /** A document with each preset's stats and cards, and the cards that no preset has. */
  writeSheets(options?: SheetOptions): string;
}
