/** One fight, from its start until it is stopped: keeps the engine just ahead of the screen. */
import type { ArenaFrame, Controls, Gesture, PlayedFight, PlayView } from '#engine';
import { describeFailure } from '../../engine/connection.js';
import { RemotePlay } from '../../engine/play-client.js';
import type { Recipe } from '../../engine/protocol.js';
import { nameOf, rosterOf, type Roster } from '../../state/picture/roster.js';
import type { PlayChoice } from '../../state/session.svelte.js';
import { Pacer } from './pacer.js';

/** Figures and sweeps need not change as often as the picture, and cost the browser far more. */
const HUD_SECONDS = 0.045;

export interface Moment {
  readonly view: PlayView;
  readonly roster: Roster;
  /** The latest frame that is not after `tick`. */
  readonly before: ArenaFrame | undefined;
  readonly tick: number;
}

export class Fight {
  /** What the next frame is to show. Like `hud`, it changes only in `show`. */
  moment = $state.raw<Moment>();
  hud = $state.raw<PlayView>();
  /** The player's, which the engine may have picked. */
  unitName = $state<string>();
  /** It starts paused, so that nobody dies reading the controls. */
  isPaused = $state(true);
  hasBegun = $state(false);
  failure = $state('');
  lastEdit = $state.raw<{ readonly isApplied: boolean }>();

  /** Told when the engine has answered. */
  onview: (() => void) | undefined;

  readonly #remote: RemotePlay;
  #files: Recipe['files'];
  /** Steps not yet answered: a frame's, and at most one more, as a gesture does not wait for that. */
  #underWay = 0;
  #isOver = false;
  #gestures: { gesture: Gesture; ability?: string; controls: Controls }[] = [];
  #controls: Controls = {};
  /** The controls behind the latest view, as JSON; empty if that view is out of date. */
  #viewed = '';
  #latest: { view: PlayView; roster: Roster; pacer: Pacer } | undefined;
  #frames: ArenaFrame[] = [];
  #hudAge = Infinity;

  constructor(recipe: Recipe, choice: PlayChoice) {
    this.#remote = new RemotePlay(recipe, choice);
    this.#files = recipe.files;
    void this.#step();
  }

  resume(): void {
    if (!this.#latest || this.#isOver) return;
    this.isPaused = false;
    this.hasBegun = true;
  }

  get isAwaitingView(): boolean {
    return this.#underWay > 0;
  }

  pass(seconds: number): void {
    if (!this.isPaused) this.#latest?.pacer.pass(seconds);
    this.#hudAge += seconds;
  }

  show(): void {
    if (!this.#latest) return;
    const { view, roster, pacer } = this.#latest;
    const tick = Math.min(pacer.now, view.frame.tick);
    while ((this.#frames[1]?.tick ?? Infinity) <= tick) this.#frames.shift();
    if (view !== this.moment?.view || tick !== this.moment.tick)
      this.moment = { view, roster, tick, before: this.#frames[0] };
    if (this.#hudAge < HUD_SECONDS) return;
    this.#hudAge = 0;
    this.hud = view;
  }

  /** Asks for what the next frame will show. */
  hold(controls: Controls): void {
    this.#controls = controls;
    if (controls.heading) this.resume();
    void this.#step();
  }

  /** It goes to the engine at once, without waiting for a frame. */
  make(gesture: Gesture, controls: Controls, ability?: string): void {
    if (!this.#latest) return;
    if (gesture !== 'release') this.resume();
    this.#gestures.push({ gesture, ability, controls });
    this.hold(controls);
  }

  async reload(files: Recipe['files']): Promise<void> {
    if (files === this.#files || this.#isOver) return;
    this.#files = files;
    const isApplied = await this.#remote.reload(files);
    if (files === this.#files) this.lastEdit = { isApplied };
    this.#viewed = '';
  }

  soFar(): Promise<PlayedFight> {
    return this.#remote.played();
  }

  stop(): Promise<PlayedFight> {
    this.#isOver = true;
    return this.soFar();
  }

  release(): void {
    this.#isOver = true;
    this.#remote.release();
  }

  async #step(): Promise<void> {
    const [gestures, controls, viewed] = [this.#gestures, this.#controls, JSON.stringify(this.#controls)];
    if (this.#isOver || this.#underWay > (gestures.length > 0 ? 1 : 0)) return;
    const pacer = this.isPaused || this.#latest?.view.stopped ? undefined : this.#latest?.pacer;
    const ticks = pacer?.ticksDue(gestures.length > 0) ?? 0;
    if (ticks === 0 && gestures.length === 0 && viewed === this.#viewed) return;
    if (pacer) pacer.reached += ticks;
    this.#gestures = [];
    this.#viewed = viewed;
    this.#underWay++;
    const view = await this.#remote.step({ gestures, controls, ticks }).catch((error: unknown) => this.#fail(error));
    this.#underWay--;
    if (view) this.#take(view);
    if (gestures.length > 0) this.#hudAge = Infinity;
    this.onview?.();
    if (this.#gestures.length > 0) void this.#step();
  }

  #take(view: PlayView): void {
    const { frame, tickRate, player } = view;
    let pacer = this.#latest?.pacer;
    // An edit may change the rate of ticks, and a limit may stop them.
    if (pacer?.tickRate !== tickRate || (this.#underWay === 0 && pacer.reached !== frame.tick)) {
      pacer = new Pacer(tickRate, frame.tick);
      this.#frames = [];
    }
    if (this.#frames.at(-1)?.tick === frame.tick) this.#frames.pop();
    this.#frames.push(frame);
    const roster = rosterOf(view, this.#latest?.roster.teams);
    if (player !== null) this.unitName = nameOf(roster, player);
    this.#latest = { view, roster, pacer };
  }

  #fail(error: unknown): undefined {
    if (!this.#isOver) this.failure = describeFailure(error);
    this.#isOver = true;
  }
}
