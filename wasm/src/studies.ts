/** What a study varies, and the fights that it plays. Each is run as a batch. */
import type { Knob, Lever, Matchups, TextEdit } from './records.js';
import type { RunOptions } from './run.js';

export interface MatchupOptions {
  /** By default, all that nothing summons. */
  readonly presets?: readonly string[];
  /** If there is one, the rows are this preset: as it is, and with each item. */
  readonly wearer?: string;
  /** By default, those that it does not wear already. */
  readonly items?: readonly string[];
  /** Whether it also tries each pair of them. */
  readonly pairs?: boolean;
}

/** Each throws if the project has errors. */
export interface Studies {
  /** The written numbers of a preset, of all that it names, and so on. */
  numbersOfKit(preset: string): readonly Knob[];
  /** What makes the options' overrides the text's own, in order. It throws for one that is written nowhere. */
  editsFor(options: RunOptions): readonly TextEdit[];
  /** `kit` is a unit of the options' scenario or a preset; by default, the first unit. A 0 is left out. */
  levers(options: RunOptions, kit?: string): readonly Lever[];
  /** A fight's name, such as `Mage+Staff vs Ogre`, will do wherever a scenario's does. */
  matchups(options?: MatchupOptions): Matchups;
}
