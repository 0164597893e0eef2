/** Moves blocks within and between lists, by pointer or by keys. */
import type { Form } from './form.svelte.js';
import type { Slot } from './slot.js';

/** A list on the page. A block may move to any other of its `family`. */
export interface Shelf {
  readonly slot: Slot;
  readonly family: string;
}

interface Landing {
  readonly shelf: Shelf;
  readonly index: number;
}

const shelves = new WeakMap<Element, Shelf>();
const SCROLL_EDGE = 36;

export const dragging = $state<{ block: string | null; over: string | null; index: number }>({
  block: null,
  over: null,
  index: 0,
});

export function shelve(shelf: Shelf) {
  return (element: Element) => void shelves.set(element, shelf);
}

const blocksOn = (list: Element) => [...list.querySelectorAll(':scope > .block')];

/** The innermost list of a family around an element, outside the block that is moving. */
function shelfAround(element: Element | null | undefined, family: string, block: Element): Element | undefined {
  for (let at = element; at; at = at.parentElement) {
    if (shelves.get(at)?.family === family && !block.contains(at)) return at;
  }
  return undefined;
}

/** The id that a list has once an item has left another, which may be one around it. */
function idAfterLeaving(id: string, from: string, index: number): string {
  if (!id.startsWith(`${from}/`)) return id;
  return from + id.slice(from.length).replace(/\d+/, (step) => String(Number(step) - Number(Number(step) > index)));
}

export function moveBlock(form: Form, home: Shelf, index: number, { shelf, index: before }: Landing): void {
  const item = home.slot.items[index];
  const wasOpen = form.openBlocks.get(home.slot.id) === index;
  if (!item || before < 0 || before > shelf.slot.items.length) return;
  const place = before - Number(shelf.slot.id === home.slot.id && before > index);
  const list = idAfterLeaving(shelf.slot.id, home.slot.id, index);
  if (!form.apply(item.moveTo(shelf.slot, before))) return;
  form.openBlocks.set(home.slot.id, -1).set(list, wasOpen ? place : -1);
  void form.focus(`${list}/${place}`, '.title');
}

/** At the end of the last list inside the block before. */
export function landingInside(block: Element, family: string): Landing | undefined {
  const lists = [...(block.previousElementSibling?.querySelectorAll('.blocks') ?? [])];
  const outermost = lists.filter((list) => list.closest('.block') === block.previousElementSibling);
  const shelf = outermost.map((list) => shelves.get(list)).findLast((it) => it?.family === family);
  return shelf && { shelf, index: shelf.slot.items.length };
}

/** Just after the block that it is in. */
export function landingOutside(block: Element, family: string): Landing | undefined {
  const list = shelfAround(block.parentElement?.parentElement, family, block);
  const shelf = list && shelves.get(list);
  return shelf && { shelf, index: blocksOn(list).findIndex((it) => it.contains(block)) + 1 };
}

function landingAt({ clientX, clientY }: PointerEvent, block: Element, family: string): Landing | undefined {
  const list = shelfAround(document.elementFromPoint(clientX, clientY), family, block);
  const shelf = list && shelves.get(list);
  const isAbove = (other: Element) => {
    const { top, height } = other.getBoundingClientRect();
    return top + height / 2 < clientY;
  };
  return shelf && { shelf, index: blocksOn(list).filter(isAbove).length };
}

function scrollNearEdge(scroller: Element | null, y: number): void {
  const { top = 0, bottom = 0 } = scroller?.getBoundingClientRect() ?? {};
  scroller?.scrollBy(0, Math.min(0, y - top - SCROLL_EDGE) + Math.max(0, y - bottom + SCROLL_EDGE));
}

/** The handlers of `follow` for a drag of this block. */
export function blockDrag(form: Form, block: Element, home: Shelf, index: number) {
  let landing: Landing | undefined;
  return {
    move(event: PointerEvent) {
      scrollNearEdge(block.closest('.scroll'), event.clientY);
      landing = landingAt(event, block, home.family);
      const over = landing?.shelf.slot.id ?? null;
      Object.assign(dragging, { block: `${home.slot.id}/${index}`, over, index: landing?.index ?? 0 });
    },
    end(dropped: boolean) {
      Object.assign(dragging, { block: null, over: null });
      if (dropped && landing) moveBlock(form, home, index, landing);
    },
  };
}
