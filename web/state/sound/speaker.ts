/** Sounds each frame's news, once. */
import type { ArenaFrame } from '#engine';
import { clamp } from '../../base/math.js';
import type { Camera } from '../picture/camera.js';
import { soundsBetween, USUAL_SIZE } from './news.js';
import { Synth } from './synth.js';

/** A pentatonic scale, in which no two notes clash. */
const SEMITONES = [-5, -3, 0, 2, 4];
/** Wholly in one ear is tiring, in headphones. */
const WIDEST_PAN = 0.7;

function noteOf(name: string | undefined): number {
  const sum = [...new TextEncoder().encode(name)].reduce((total, byte) => total + byte, 0);
  return name ? (SEMITONES[sum % SEMITONES.length] ?? 0) : 0;
}

/** Without a camera, the picture is taken to hold every unit. */
function panOf(x: number, { units }: ArenaFrame, camera: Camera | undefined): number {
  const xs = units.map((unit) => unit.x);
  const [left, right] = camera
    ? [camera.toPlane({ x: 0, y: 0 }).x, camera.toPlane({ x: camera.width, y: 0 }).x]
    : [Math.min(x, ...xs) - 2, Math.max(x, ...xs) + 2];
  return WIDEST_PAN * clamp((2 * x - left - right) / (right - left || 1), -1, 1);
}

export class Speaker {
  readonly #synth: Synth;
  #last: ArenaFrame | undefined;

  constructor(context: BaseAudioContext) {
    this.#synth = new Synth(context);
  }

  hear(frame: ArenaFrame, camera?: Camera): void {
    const before = this.#last;
    this.#last = frame;
    if (!before || frame.tick <= before.tick) return;
    const notes = soundsBetween(before, frame).map(({ patch, size, x, name }) => ({
      patch,
      size,
      pan: panOf(x, frame, camera),
      // A little out of tune, or a run of blows would sound like a machine.
      semitones: noteOf(name) + (Math.random() - 0.5) / 2,
    }));
    this.#synth.play(notes);
  }

  forget(): void {
    this.#last = undefined;
  }

  /** Shows that the sound is on, and how loud it is. */
  greet(): void {
    this.#synth.play([{ patch: 'heal', size: USUAL_SIZE, pan: 0, semitones: 0 }]);
  }
}
