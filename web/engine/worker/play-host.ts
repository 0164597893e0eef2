/** The worker's side of live play: one fight, which has the worker to itself. */
import type { Controls, Engine, FileChanges, Gesture, Play, PlayOptions, Project, Workspace } from '#engine';
import { asJson } from '../as-json.js';
import type { Recipe } from '../protocol.js';
import { chooseScenario } from '../scenarios.js';
import { runOptions } from './host.js';

export interface Step {
  /** Each with the controls of its moment. */
  readonly gestures: readonly { gesture: Gesture; ability?: string; controls: Controls }[];
  readonly controls: Controls;
  readonly ticks: number;
}

export class PlayHost {
  readonly #engine: Promise<Engine>;
  #workspace: Workspace | undefined;
  #project: Project | undefined;
  #play: Play | undefined;

  constructor(engine: Promise<Engine>) {
    this.#engine = engine;
  }

  async start(changes: FileChanges, options: Recipe['options'], choice: Pick<PlayOptions, 'unit' | 'training'>) {
    const project = this.#apply(await this.#engine, changes);
    this.#play = project.play({ ...runOptions(options, chooseScenario(project, options.scenario)), ...choice });
  }

  step({ gestures, controls, ticks }: Step) {
    const play = this.#playing();
    for (const made of gestures) {
      play.hold(made.controls);
      play.make(made.gesture, made.ability);
    }
    play.hold(controls);
    play.advance(ticks);
    return asJson(play.view());
  }

  async reload(changes: FileChanges): Promise<void> {
    this.#playing().reload(this.#apply(await this.#engine, changes));
  }

  played() {
    return this.#playing().played();
  }

  #playing(): Play {
    if (!this.#play) throw new Error('No fight is being played.');
    return this.#play;
  }

  #apply(engine: Engine, changes: FileChanges): Project {
    this.#project?.dispose();
    return (this.#project = (this.#workspace ??= engine.workspace()).apply(changes));
  }
}
