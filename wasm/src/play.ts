/** A scenario with one of its units in a person's hands. `gaslab/play.h` says what each part means. */
import type { Project } from './engine.js';
import type { Gesture, PlayedFight, PlayView, Spot } from './records.js';
import type { RunOptions } from './run.js';

export interface PlayOptions extends RunOptions {
  readonly unit?: string;
  readonly training?: boolean;
}

export interface Controls {
  /** The way that the keys or the stick point, at any length. */
  readonly heading?: Spot | null;
  /** Without one, abilities are aimed as their `Targeting` says. */
  readonly pointer?: Spot | null;
  /** The ability whose aim is to be shown. */
  readonly aiming?: string | null;
}

export interface Play {
  hold(controls: Controls): void;
  /** It is acted on in the next tick, with the controls as they are now. */
  make(gesture: Gesture, ability?: string): void;
  advance(ticks: number): void;
  /** Plays the commands so far in another project, and goes on there. If that throws, the fight is as it was. */
  reload(project: Pick<Project, 'info'>): void;
  view(): PlayView;
  played(): PlayedFight;
  dispose(): void;
}
