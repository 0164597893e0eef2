/** Draws any moment of a take, from the engine's frames. The preview and the encoders all look through one. */
import type { ArenaFrame } from '#engine';
import { paintScaled, type Context } from '../../base/look/paint.js';
import { t } from '../../base/text/index.js';
import { paintArena } from '../../state/picture/paint-arena.js';
import { stageOf } from '../../state/picture/stage.js';
import { StretchCamera } from '../../state/picture/stretch-camera.js';
import { paintCaption } from './caption.js';
import { SHAPES, type Take } from './take.js';

/** So many frames of the stretch are looked at to place the camera. */
const SURVEYED_FRAMES = 40;
/** A moment that falls on a tick may be worked out as a hair past it. */
const HAIR = 1e-6;

export class Projector {
  readonly #take: Take;
  readonly #camera: StretchCamera;
  #frames: readonly ArenaFrame[] = [];

  private constructor(take: Take, camera: StretchCamera) {
    this.#take = take;
    this.#camera = camera;
  }

  static async load(take: Take, signal: AbortSignal): Promise<Projector> {
    const { run, from, to } = take;
    const frames = [];
    for (let index = 0; index <= SURVEYED_FRAMES; index++) {
      frames.push(await run.remote.read('arenaAt', run.tickAt(from + ((to - from) * index) / SURVEYED_FRAMES)));
      signal.throwIfAborted();
    }
    return new Projector(take, new StretchCamera(frames, SHAPES[take.shape], take.follows));
  }

  /** `seconds` are the clip's own. The picture fills the context's canvas. */
  async draw(context: Context, seconds: number): Promise<void> {
    const { run, from, speed, ink, caption } = this.#take;
    const tick = Math.min((from + seconds * speed) * run.tickRate, run.summary.lastTick);
    const before = await this.#frameAt(Math.floor(tick + HAIR));
    const frame = await this.#frameAt(Math.max(before.tick, Math.ceil(tick - HAIR)));
    const camera = this.#camera.at(frame, seconds * speed);
    const density = context.canvas.width / camera.width;
    const stage = stageOf({ roster: run, frame, before, tick, camera, density, ink, calm: false, words: t.arena });
    paintScaled(context, camera, density, () => {
      context.textRendering = 'geometricPrecision';
      paintArena(context, stage);
      if (caption) paintCaption(context, caption, camera, ink);
    });
  }

  /** The last two are kept, as slow motion asks for each many times, and the engine is slow to go back. */
  async #frameAt(tick: number): Promise<ArenaFrame> {
    const known = this.#frames.find((frame) => frame.tick === tick);
    if (known) return known;
    const frame = await this.#take.run.remote.read('arenaAt', tick);
    this.#frames = [...this.#frames.slice(-1), frame];
    return frame;
  }
}
