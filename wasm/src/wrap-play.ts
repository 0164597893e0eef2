import type { PlayHandle, ProjectHandle } from '#gaslab-module';
import type { Play } from './play.js';
import type { PlayedFight, PlayView } from './records.js';
import { disposerOf, parsed, result } from './results.js';

/** `handleOf` gives what a project wraps. */
export function wrapPlay(handle: PlayHandle, handleOf: (project: object) => ProjectHandle): Play {
  return {
    hold: (controls) => void result(handle.hold(controls)),
    make: (gesture, ability) => void result(handle.make(gesture, ability)),
    advance: (ticks) => void result(handle.advance(ticks)),
    reload: (project) => void result(handle.reload(handleOf(project))),
    view: () => parsed(handle.view()) as PlayView,
    played: () => parsed(handle.played()) as PlayedFight,
    dispose: disposerOf(handle),
  };
}
