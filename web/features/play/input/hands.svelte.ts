/** What the keys, the mouse, the fingers and a gamepad are doing, as the engine's controls and gestures. */
import { SvelteMap } from 'svelte/reactivity';
import type { Controls, HotbarSlot, Spot } from '#engine';
import type { Camera } from '../../../state/picture/camera.js';
import type { Point } from '../../../ui/gestures.js';
import type { Fight } from '../fight.svelte.js';
import { playerIn } from '../roster.js';
import { Compass } from './compass.js';

export const AT_REST: Spot = { x: 0, y: 0 };
/** In metres: how far a stick aims an ability whose range is not known. */
const USUAL_REACH = 10;

/** The one that was last used. It outlasts a fight. */
export const device = $state<{ kind: 'mouse' | 'touch' | 'pad' }>({
  kind: matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse',
});

export class Hands {
  /** The ability that is looked at, without being cast. */
  previewed = $state<string | null>(null);
  /** The ways that each asks to walk, with +y up. */
  readonly headings = { keys: AT_REST, thumb: AT_REST, pad: AT_REST };
  /** Whether to keep walking towards the cursor. */
  isLed = false;
  /** On the canvas. The camera may move under it. */
  cursor: Point | null = null;
  camera: Camera | undefined;
  /** An aim as a share of the range. A finger's is for its own button alone. */
  lean: (Spot & { readonly ability?: string }) | null = null;

  readonly #fight: Fight;
  readonly #compass = new Compass();
  /** The ability that each key or button holds down. */
  readonly #held = new SvelteMap<string, string>();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from it.
  readonly #ranges = new Map<string, number>();
  #chosen = $state<string>();

  readonly slots: readonly HotbarSlot[] = $derived.by(() => this.#fight.hud?.hotbar ?? []);
  /** What a left click casts. */
  readonly chosen = $derived((this.slots.find(({ name }) => name === this.#chosen) ?? this.slots[0])?.name);

  constructor(fight: Fight) {
    this.#fight = fight;
  }

  /** Once a frame. */
  report(): void {
    const aim = this.#fight.moment?.view.aim;
    if (aim?.range) this.#ranges.set(aim.ability, aim.range);
    const idle = device.kind === 'touch' ? undefined : this.chosen;
    this.#fight.hold(this.#controls(this.previewed ?? [...this.#held.values()].at(-1) ?? idle));
  }

  choose(ability: string): void {
    this.#chosen = ability;
  }

  holds(ability: string): boolean {
    return [...this.#held.values()].includes(ability);
  }

  /** `source` names the key or button. With nothing to cast, it still starts the fight. */
  press(source: string, ability: string | undefined): void {
    if (ability === undefined) return this.#fight.resume();
    this.release(source);
    this.#held.set(source, ability);
    this.#fight.make('press', this.#controls(ability), ability);
  }

  release(source: string): void {
    const ability = this.#held.get(source);
    this.#held.delete(source);
    if (ability !== undefined && !this.holds(ability)) this.#fight.make('release', this.#controls(ability), ability);
  }

  tap(ability: string): void {
    this.press('tap', ability);
    this.release('tap');
  }

  walkTo(at: Point): void {
    this.#fight.make('go', { heading: this.#heading(), pointer: this.#onPlane(at) });
  }

  halt(): void {
    this.#fight.make('halt', this.#controls(undefined));
  }

  /** For when no key will be heard to come up. */
  letGo(): void {
    this.headings.keys = AT_REST;
    this.isLed = false;
    this.previewed = null;
    for (const source of [...this.#held.keys()]) this.release(source);
  }

  pause(): void {
    this.#fight.isPaused = true;
    this.letGo();
  }

  togglePause(): void {
    if (this.#fight.isPaused) this.#fight.resume();
    else this.pause();
  }

  #controls(ability: string | undefined): Controls {
    return { heading: this.#heading(), pointer: this.#pointer(ability), aiming: ability ?? null };
  }

  #heading(): Spot | null {
    const { keys, thumb, pad } = this.headings;
    const [from, to] = [this.#standsAt(), this.isLed && this.cursor && this.#onPlane(this.cursor)];
    const led = from && to ? { x: to.x - from.x, y: to.y - from.y } : AT_REST;
    // Keys are exact, so the compass must not hold them to the way that they last went.
    if (keys.x !== 0 || keys.y !== 0) return keys;
    return this.#compass.read([thumb, led].find(({ x, y }) => x !== 0 || y !== 0) ?? pad);
  }

  #pointer(ability: string | undefined): Spot | null {
    const { lean, cursor } = this;
    const from = this.#standsAt();
    if (!lean || !from || (lean.ability ?? ability) !== ability)
      return device.kind === 'mouse' && cursor ? this.#onPlane(cursor) : null;
    const reach = (this.#ranges.get(ability ?? '') ?? USUAL_REACH) / Math.max(1, Math.hypot(lean.x, lean.y));
    return rounded({ x: from.x + lean.x * reach, y: from.y + lean.y * reach });
  }

  #standsAt(): Spot | undefined {
    return playerIn(this.#fight.moment?.view);
  }

  #onPlane(at: Point): Spot | null {
    return this.camera ? rounded(this.camera.toPlane(at)) : null;
  }
}

/** To a tenth of a metre, which is finer than a hand, and short in a script. */
function rounded({ x, y }: Spot): Spot {
  return { x: Math.round(10 * x) / 10, y: Math.round(10 * y) / 10 };
}
