/** Keys go by their place, so that the walking keys are under the left hand on any layout. */
import type { Attachment } from 'svelte/attachments';
import type { Spot } from '#engine';
import { AT_REST, device, type Hands } from './hands.svelte.js';

/** Each of the first slots has one of these beside its number. */
const LETTERS = ['Q', 'E', 'R', 'F', 'Space', 'C', 'V'];
const MOST_NUMBERED = 10;

const WAYS: Readonly<Record<string, readonly [axis: keyof Spot, sign: number]>> = {
  KeyW: ['y', 1],
  KeyA: ['x', -1],
  KeyS: ['y', -1],
  KeyD: ['x', 1],
  ArrowUp: ['y', 1],
  ArrowLeft: ['x', -1],
  ArrowDown: ['y', -1],
  ArrowRight: ['x', 1],
};

/** The handiest first. */
export function keysOfSlot(index: number): string[] {
  return [LETTERS[index] ?? [], index < MOST_NUMBERED ? String((index + 1) % MOST_NUMBERED) : []].flat();
}

class Keyboard {
  readonly #hands: Hands;
  readonly #commands: Readonly<Record<string, () => void>>;
  /** In the order that they went down. */
  #walking: string[] = [];
  #previewing: string | undefined;

  constructor(hands: Hands, commands: Readonly<Record<string, () => void>>) {
    this.#hands = hands;
    this.#commands = { KeyX: () => hands.halt(), KeyP: () => hands.togglePause(), ...commands };
  }

  down(event: KeyboardEvent): void {
    const action = this.#actionFor(event);
    if (!action) return;
    event.preventDefault();
    device.kind = 'mouse';
    if (!event.repeat) action();
  }

  up({ code }: KeyboardEvent): void {
    this.#walk(this.#walking.filter((held) => held !== code));
    this.#hands.release(code);
    if (code === this.#previewing) this.#hands.previewed = null;
  }

  letGo(): void {
    this.#walking = [];
    this.#hands.letGo();
  }

  #actionFor({ code, shiftKey }: KeyboardEvent): (() => void) | undefined {
    if (code in WAYS) return () => this.#walk([...this.#walking, code]);
    const key = code.replace(/^(Key|Digit|Numpad)/, '');
    const slot = this.#hands.slots.find((_, index) => keysOfSlot(index).includes(key));
    if (!slot) return this.#commands[code];
    if (!shiftKey) return () => this.#hands.press(code, slot.name);
    return () => {
      this.#previewing = code;
      this.#hands.previewed = slot.name;
    };
  }

  /** Of two opposite keys the later wins, so a quick turn has no standstill in it. */
  #walk(codes: string[]): void {
    if (codes.length === this.#walking.length) return;
    this.#walking = codes;
    const ways = codes.map((code) => WAYS[code]).filter((way) => way !== undefined);
    this.#hands.headings.keys = { ...AT_REST, ...Object.fromEntries(ways) };
    this.#hands.report();
  }
}

/** Keys are controls while the focus is in the element, or nowhere. `commands` are by `event.code`. */
export function keyboard(hands: Hands, commands: Readonly<Record<string, () => void>>): Attachment<HTMLElement> {
  return (screen) => {
    const keys = new Keyboard(hands, commands);
    const isOurs = (target: EventTarget | null) => target === document.body || screen.contains(target as Node);

    function onkeydown(event: KeyboardEvent) {
      // While Command is down, a Mac does not tell of keys that come up.
      if (event.metaKey) keys.letGo();
      const pressesButton = event.target instanceof HTMLButtonElement && ['Space', 'Enter'].includes(event.code);
      if (isOurs(event.target) && !pressesButton && !event.ctrlKey && !event.metaKey && !event.altKey) keys.down(event);
    }

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', onkeydown, { signal });
    addEventListener('keyup', (event) => keys.up(event), { signal, capture: true });
    addEventListener('blur', () => keys.letGo(), { signal });
    addEventListener('focusin', ({ target }) => isOurs(target) || keys.letGo(), { signal });
    return () => listening.abort();
  };
}
