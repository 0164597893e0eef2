/** The camera for a stretch of time that is shown over and over: a clip, or a card's loop. */
import type { ArenaBounds, ArenaFrame } from '#engine';
import { Camera, fit } from './camera.js';
import { boxAround, busyUnits, cornersOf, fightBox } from './follow-subjects.js';
import { CUT, Follower } from './follow.js';

/** In metres, for what is drawn around a unit at the edge. */
const ROOM = 0.4;

type Size = Pick<Camera, 'width' | 'height'>;

export class StretchCamera {
  /** They hold all the fighting of the stretch. */
  readonly #bounds: ArenaBounds;
  readonly #size: Size;
  readonly #follows: boolean;
  #follower: Follower | undefined;
  #seconds = 0;

  /** `frames` are spread over the stretch. Unless it `follows`, it stands where it sees them all. */
  constructor(frames: readonly ArenaFrame[], size: Size, follows: boolean) {
    const fighters = new Set(frames.flatMap(busyUnits));
    const corners = frames.flatMap((frame) => cornersOf(fightBox(frame, (unit) => fighters.has(unit))));
    this.#bounds = boxAround(corners, ROOM);
    this.#size = size;
    this.#follows = follows;
  }

  /** `seconds` are the run's, since the stretch began. Going back starts afresh, so that all showings are alike. */
  at(frame: ArenaFrame, seconds: number): Camera {
    const { width, height } = this.#size;
    if (!this.#follows) return new Camera(fit(this.#bounds, width, height), width, height);
    if (seconds <= this.#seconds) this.#follower = undefined;
    const elapsed = this.#follower ? seconds - this.#seconds : CUT;
    this.#follower ??= new Follower({ bounds: this.#bounds });
    this.#seconds = seconds;
    return new Camera(this.#follower.next(frame, width, height, elapsed), width, height);
  }
}
