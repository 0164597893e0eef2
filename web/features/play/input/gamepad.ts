/** The standard layout of a gamepad. It has no events, so it is read once a frame. */
import type { Spot } from '#engine';
import { AT_REST, device, type Hands } from './hands.svelte.js';

/** By slot. Shoulders come first, as they leave the thumb on the aim. */
const SLOT_BUTTONS = [
  [7, 'RT'],
  [5, 'RB'],
  [6, 'LT'],
  [4, 'LB'],
  [0, 'A'],
  [2, 'X'],
  [3, 'Y'],
  [1, 'B'],
] as const;
const BUTTON = { back: 8, start: 9, leftStick: 10, up: 12, down: 13, left: 14, right: 15 };
const DEAD_ZONE = 0.2;

export function buttonOfSlot(index: number): string | undefined {
  return SLOT_BUTTONS[index]?.[1];
}

export class Pad {
  readonly #hands: Hands;
  readonly #restart: () => void;
  /** Undefined at first, so that the button which began this fight does nothing in it. */
  #wasDown: readonly boolean[] | undefined;

  constructor(hands: Hands, restart: () => void) {
    this.#hands = hands;
    this.#restart = restart;
  }

  read(): void {
    const hands = this.#hands;
    const { axes = [], buttons = [] } = padInUse() ?? {};
    const isDown = buttons.map(({ pressed }) => pressed);
    const wasDown = this.#wasDown ?? isDown;
    this.#wasDown = isDown;
    const across = (to: number, from: number) => Number(isDown[to] ?? 0) - Number(isDown[from] ?? 0);
    const cross = tilt(across(BUTTON.right, BUTTON.left), across(BUTTON.down, BUTTON.up));
    const [heading, lean] = [tilt(axes[0], axes[1]) ?? cross, tilt(axes[2], axes[3])];
    if (heading ?? lean ?? isDown.includes(true)) device.kind = 'pad';
    hands.headings.pad = heading ?? AT_REST;
    if (hands.lean?.ability === undefined) hands.lean = lean;

    const wentDown = (button: number) => isDown[button] && !wasDown[button];
    SLOT_BUTTONS.forEach(([button, label], slot) => {
      if (wentDown(button)) hands.press(label, hands.slots[slot]?.name);
      else if (wasDown[button] && !isDown[button]) hands.release(label);
    });
    if (wentDown(BUTTON.leftStick)) hands.halt();
    if (wentDown(BUTTON.start)) hands.togglePause();
    if (wentDown(BUTTON.back)) this.#restart();
  }
}

function tilt(x = 0, down = 0): Spot | null {
  return Math.hypot(x, down) > DEAD_ZONE ? { x, y: -down } : null;
}

/** Wheels and pedals are listed too, and their axes never rest. */
function padInUse(): Gamepad | undefined {
  try {
    const pads = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
    return pads.sort((a, b) => b.timestamp - a.timestamp)[0];
  } catch {
    // A site that embeds the page may forbid them.
    return undefined;
  }
}
