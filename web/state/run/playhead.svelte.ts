/** The one moment that every panel shows. It is kept in seconds, so it survives an edit that shortens or re-ticks the run. */
import { untrack } from 'svelte';
import type { RunView } from '../../engine/run-view.js';
import { clamp } from '../../base/math.js';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];
/** A tab that was hidden goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.1;
const REST_BEFORE_LOOP_SECONDS = 1;

export class Playhead {
  playing = $state(false);
  looping = $state(true);
  speed = $state(1);
  /** Counts the animation frames of playing. */
  frames = $state(0);
  #seconds = $state(0);
  #secondsAFrameAgo = $state(0);
  #rested = 0;
  /** Playing stops where the action does, unless it was started beyond that. */
  #playsTheRest = false;
  readonly #run: () => RunView | null;

  readonly tick = $derived.by(() => this.#run()?.tickAt(this.#seconds) ?? 0);
  readonly seconds = $derived.by(() => this.#run()?.seconds(this.tick) ?? 0);
  /**
   * For a picture that glides: a moment in the tick that led up to `tick`. It is one animation frame old, as the answers
   * that the worker has given are.
   */
  readonly smoothTick = $derived.by(() =>
    this.playing && this.#secondsAFrameAgo < this.#seconds
      ? this.#secondsAFrameAgo * (this.#run()?.tickRate ?? 0) - 0.5
      : this.tick,
  );

  constructor(run: () => RunView | null) {
    this.#run = run;
    $effect(() => (this.playing ? untrack(() => this.#animate()) : undefined));
  }

  /** For a new project, whose length is not known yet. */
  restart(seconds: number, playing: boolean): void {
    this.#seconds = this.#secondsAFrameAgo = seconds;
    this.#playsTheRest = false;
    this.playing = playing;
  }

  /** Pauses there. */
  seek(tick: number): void {
    const run = this.#run();
    if (run) this.restart(run.seconds(clamp(Math.round(tick), run.firstTick, run.summary.lastTick)), false);
  }

  toggle(): void {
    const { duration, actionSeconds = Infinity, data } = this.#run() ?? {};
    const isOver = (this.seconds === duration || this.seconds === actionSeconds) && !data?.game?.isGrowing;
    if (!this.playing) this.#seconds = isOver ? 0 : this.seconds;
    this.#playsTheRest = this.#seconds > actionSeconds;
    this.playing = !this.playing;
  }

  #animate(): () => void {
    let before: number | undefined;
    const frame = (now: number) => {
      this.#advance(Math.min(LONGEST_FRAME_SECONDS, (now - (before ?? now)) / 1000));
      before = now;
      this.frames++;
      request = requestAnimationFrame(frame);
    };
    let request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  }

  #advance(elapsed: number): void {
    const run = this.#run();
    if (!run) return;
    const end = this.#playsTheRest ? run.duration : run.actionSeconds;
    this.#secondsAFrameAgo = this.#seconds = Math.max(this.#seconds, run.seconds(run.firstTick));
    this.#rested = this.#seconds < end ? 0 : this.#rested + elapsed;
    if (this.#seconds < end) this.#seconds = Math.min(end, this.#seconds + elapsed * this.speed);
    else if (run.data.game?.isGrowing) this.#seconds = end;
    else if (!this.looping) this.playing = false;
    else if (this.#rested > REST_BEFORE_LOOP_SECONDS) this.restart(0, true);
  }
}
