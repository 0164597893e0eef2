/** A card's few seconds of frames, and how they are drawn. */
import type { ArenaFrame } from '#engine';
import type { Context } from '../../base/look/paint.js';
import { t } from '../../base/text/index.js';
import { paintArena } from '../../state/picture/paint-arena.js';
import type { Roster } from '../../state/picture/roster.js';
import { stageOf } from '../../state/picture/stage.js';
import { StretchCamera } from '../../state/picture/stretch-camera.js';
import type { Ink } from '../../base/look/theme.js';
import { bestFrame } from './highlight.js';

/** In the painters' pixels: a little more than a card has, so that labels leave room for the skill. */
export const PICTURE = { width: 400, height: 225 };
/** The end fades out and the start in, so that the loop does not jump. */
const FADE_SECONDS = 0.25;

export class Reel {
  readonly #roster: Roster;
  readonly #frames: readonly ArenaFrame[];
  readonly #camera: StretchCamera;

  constructor(roster: Roster, frames: readonly ArenaFrame[]) {
    this.#roster = roster;
    this.#frames = frames;
    this.#camera = new StretchCamera(frames, PICTURE, true);
  }

  paintStill(context: Context, ink: Ink): void {
    const frame = bestFrame(this.#frames, this.#roster.tickRate);
    if (!frame) return;
    const camera = this.#camera.at(frame, 0);
    paintArena(context, stageOf({ roster: this.#roster, frame, camera, ink, calm: true, words: t.arena }));
  }

  /** `seconds` may go on for ever. */
  paint(context: Context, ink: Ink, seconds: number): void {
    const roster = this.#roster;
    const [first = 0, last = 0] = [this.#frames[0]?.tick, this.#frames.at(-1)?.tick];
    const length = Math.max(1, last - first) / roster.tickRate;
    const played = seconds % length;
    const tick = first + played * roster.tickRate;
    const next = this.#frames.findIndex((frame) => frame.tick >= tick);
    const [before, frame] = [this.#frames[next - 1], this.#frames.at(next)];
    if (!frame) return;
    const camera = this.#camera.at(frame, played);
    const density = context.getTransform().a;
    paintArena(context, stageOf({ roster, frame, before, tick, camera, density, ink, calm: false, words: t.arena }));
    const fade = 1 - Math.min(played, length - played) / FADE_SECONDS;
    if (fade <= 0) return;
    Object.assign(context, { globalAlpha: fade, fillStyle: ink.canvas });
    context.fillRect(0, 0, PICTURE.width, PICTURE.height);
  }
}
