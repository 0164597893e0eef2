/** The stick, and the buttons that are tapped or dragged. Each follows one finger of its own. */
import type { Attachment } from 'svelte/attachments';
import type { HotbarSlot, Spot } from '#engine';
import { preventFlings, type Point } from '../../../ui/gestures.js';
import type { Hands } from './hands.svelte.js';

/** In pixels: a drag of this length aims at the full range, and one within the other is no drag. */
const AIM = { full: 80, slop: 14 };
/** The first button repeats once it has been held still for this long. */
const HOLD_MS = 250;

export interface Finger {
  /** From where it came down, in pixels, with +y up. */
  move(by: Spot): void;
  /** False if the browser took the touch away. */
  lift(isMeant: boolean): void;
}

/** `begin` is given a point in the window, and may decline. */
export function finger(begin: (at: Point, event: PointerEvent) => Finger | undefined): Attachment<HTMLElement> {
  return (element) => {
    let held: { id: number; from: Point; finger: Finger } | undefined;

    function down(event: PointerEvent) {
      const from = { x: event.clientX, y: event.clientY };
      const finger = held ? undefined : begin(from, event);
      if (!finger) return;
      element.setPointerCapture(event.pointerId);
      held = { id: event.pointerId, from, finger };
    }

    function move({ pointerId, clientX, clientY }: PointerEvent) {
      if (pointerId === held?.id) held.finger.move({ x: clientX - held.from.x, y: held.from.y - clientY });
    }

    function up({ pointerId, type }: PointerEvent) {
      if (pointerId !== held?.id) return;
      held.finger.lift(type === 'pointerup');
      held = undefined;
    }

    const listening = new AbortController();
    const { signal } = listening;
    element.addEventListener('pointerdown', down, { signal });
    element.addEventListener('pointermove', move, { signal });
    element.addEventListener('pointerup', up, { signal });
    element.addEventListener('pointercancel', up, { signal });
    preventFlings(element, signal);
    return () => {
      listening.abort();
      held?.finger.lift(false);
    };
  };
}

/** It casts as the finger lifts, unless that was dragged back to where it began. A charge starts at the touch. */
export function aimingFinger(hands: Hands, { name, targeting, canCharge }: HotbarSlot, isFirst: boolean): Finger {
  const source = `finger ${name}`;
  let isPressed = false;
  let wasDragged = false;
  function press() {
    isPressed = true;
    hands.press(source, name);
  }
  const timer = isFirst && targeting === 'Enemy' && !canCharge ? setTimeout(press, HOLD_MS) : undefined;
  hands.previewed = name;
  if (canCharge || targeting === 'Self') press();

  return {
    move({ x, y }) {
      const isAimed = Math.hypot(x, y) > AIM.slop;
      if (isAimed) clearTimeout(timer);
      if (isAimed || wasDragged) hands.lean = isAimed ? { x: x / AIM.full, y: y / AIM.full, ability: name } : null;
      wasDragged ||= isAimed;
    },
    lift(isMeant) {
      clearTimeout(timer);
      const isAimed = hands.lean?.ability === name;
      if (isPressed) hands.release(source);
      else if (isMeant && (isAimed || !wasDragged)) hands.tap(name);
      if (isAimed) hands.lean = null;
      if (hands.previewed === name) hands.previewed = null;
    },
  };
}
