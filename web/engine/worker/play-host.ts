/** The worker's side of live play: one fight, which has the worker to itself. */
import type { Controls, Gesture, Play, PlayedFight, PlayOptions, PlayView } from '#engine';
import { asJson } from '../as-json.js';
import type { RunProject } from './run-engine.js';

export interface Step {
  /** Each with the controls of its moment. */
  readonly gestures: readonly { gesture: Gesture; ability?: string; controls: Controls }[];
  readonly controls: Controls;
  readonly ticks: number;
}

export class PlayHost {
  readonly #play: Play;

  constructor(project: RunProject, options: PlayOptions) {
    this.#play = project.play(options);
  }

  step({ gestures, controls, ticks }: Step): PlayView {
    for (const made of gestures) {
      this.#play.hold(made.controls);
      this.#play.make(made.gesture, made.ability);
    }
    this.#play.hold(controls);
    this.#play.advance(ticks);
    return asJson(this.#play.view());
  }

  reload(project: RunProject): void {
    this.#play.reload(project);
  }

  played(): PlayedFight {
    return this.#play.played();
  }
}
