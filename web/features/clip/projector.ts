/** Draws any moment of a take, from the engine's frames. The preview and the encoders all look through one. */
import type { ArenaBounds, ArenaFrame } from '#engine';
import type { Context } from '../../base/look/paint.js';
import { boundsOver } from '../../state/picture/bounds-over.js';
import { Camera, fit } from '../../state/picture/camera.js';
import { CUT, Follower } from '../../state/picture/follow.js';
import { paintArena } from '../../state/picture/paint-arena.js';
import { stageOf } from '../../state/picture/stage.js';
import { paintCaption } from './caption.js';
import { SHAPES, type Take } from './take.js';

/** So many frames of the stretch are looked at to place the camera. */
const SURVEYED_FRAMES = 40;
/** A moment that falls on a tick may be worked out as a hair past it. */
const HAIR = 1e-6;

export class Projector {
  readonly take: Take;
  readonly #bounds: ArenaBounds;
  #follower: Follower | undefined;
  #frames: readonly ArenaFrame[] = [];
  #seconds = 0;

  private constructor(take: Take, bounds: ArenaBounds) {
    this.take = take;
    this.#bounds = bounds;
  }

  static async load(take: Take, signal: AbortSignal): Promise<Projector> {
    const { run, from, to } = take;
    const frames = [];
    for (let index = 0; index <= SURVEYED_FRAMES; index++) {
      frames.push(await run.remote.read('arenaAt', run.tickAt(from + ((to - from) * index) / SURVEYED_FRAMES)));
      signal.throwIfAborted();
    }
    return new Projector(take, boundsOver(frames));
  }

  /** `seconds` are the clip's own. The picture fills the context's canvas. */
  async draw(context: Context, seconds: number): Promise<void> {
    const { run, from, speed, shape, ink, caption } = this.take;
    const tick = Math.min((from + seconds * speed) * run.tickRate, run.summary.lastTick);
    const before = await this.#frameAt(Math.floor(tick + HAIR));
    const frame = await this.#frameAt(Math.max(before.tick, Math.ceil(tick - HAIR)));
    const camera = this.#cameraFor(frame, seconds);
    context.save();
    context.scale(context.canvas.width / SHAPES[shape].width, context.canvas.height / SHAPES[shape].height);
    paintArena(context, stageOf({ roster: run, frame, before, tick, camera, ink, calm: false }));
    if (caption) paintCaption(context, caption, camera, ink);
    context.restore();
  }

  #cameraFor(frame: ArenaFrame, seconds: number): Camera {
    const { width, height } = SHAPES[this.take.shape];
    // Each showing starts with a camera that has seen nothing, so that all are alike.
    if (seconds <= this.#seconds) this.#follower = undefined;
    const elapsed = this.#follower ? (seconds - this.#seconds) * this.take.speed : CUT;
    this.#follower ??= new Follower({ roster: this.take.run, bounds: this.#bounds });
    this.#seconds = seconds;
    const framing = this.take.follows
      ? this.#follower.next(frame, width, height, elapsed)
      : fit(this.#bounds, width, height);
    return new Camera(framing, width, height);
  }

  /** The last two are kept, as slow motion asks for each many times, and the engine is slow to go back. */
  async #frameAt(tick: number): Promise<ArenaFrame> {
    const known = this.#frames.find((frame) => frame.tick === tick);
    if (known) return known;
    const frame = await this.take.run.remote.read('arenaAt', tick);
    this.#frames = [...this.#frames.slice(-1), frame];
    return frame;
  }
}
