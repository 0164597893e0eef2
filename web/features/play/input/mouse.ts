import type { Attachment } from 'svelte/attachments';
import { pointIn } from '../../../ui/gestures.js';
import { device, type Hands } from './hands.svelte.js';

const [LEFT, RIGHT] = [1, 2];
/** A right button that is down for longer than this leads the unit about. */
const CLICK_MS = 200;

/** A second button that goes down or up is told of only as a move, so every event is read for all of them. */
export function mouse(hands: Hands): Attachment<HTMLElement> {
  return (field) => {
    let buttons = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function read(event: PointerEvent) {
      if (event.pointerType === 'touch') return;
      device.kind = 'mouse';
      const at = (hands.cursor = pointIn(field, event));
      if (event.type === 'pointerdown') field.setPointerCapture(event.pointerId);
      // A drag that began elsewhere, such as in the editor, presses nothing.
      const now = field.hasPointerCapture(event.pointerId) ? event.buttons : 0;
      const [down, up] = [now & ~buttons, buttons & ~now];
      buttons = now;
      if (down & LEFT) hands.press('mouse', hands.previewed ?? hands.chosen);
      if (up & LEFT) hands.release('mouse');
      if (!((down | up) & RIGHT)) return;
      const wasLed = hands.isLed;
      clearTimeout(timer);
      hands.isLed = false;
      if (down & RIGHT) timer = setTimeout(() => (hands.isLed = true), CLICK_MS);
      if (down & RIGHT || wasLed) hands.walkTo(at);
    }

    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
      field.addEventListener(type, read, { signal });
    field.addEventListener('pointerleave', () => (hands.cursor = null), { signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  };
}
