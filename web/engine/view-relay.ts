/** Play's views on their way to the page. A flash lasts a second, so most of a view's were in the one before. */
import type { ArenaFlash, PlayView } from '#engine';

export interface SentView {
  /** Without its flashes. */
  readonly view: PlayView;
  /** One that the view before had is given by its place there. */
  readonly flashes: readonly (ArenaFlash | number)[];
}

function withFlashes(view: PlayView, flashes: readonly ArenaFlash[]): PlayView {
  return { ...view, frame: { ...view.frame, flashes } };
}

/** An event's number is not enough, as play starts its trace afresh now and then. */
function keyOf({ event, kind, tick }: ArenaFlash): string {
  return `${event} ${kind} ${tick}`;
}

/** An edit may change any flash, and so needs a new one. */
export class ViewSender {
  #places = new Map<string, number>();

  send(view: PlayView): SentView {
    const flashes = view.frame.flashes.map((flash) => this.#places.get(keyOf(flash)) ?? flash);
    this.#places = new Map(view.frame.flashes.map((flash, place) => [keyOf(flash), place]));
    return { view: withFlashes(view, []), flashes };
  }
}

/** It must be given every view, in order. */
export class ViewReceiver {
  #flashes: readonly ArenaFlash[] = [];

  receive({ view, flashes }: SentView): PlayView {
    this.#flashes = flashes.flatMap((flash) => (typeof flash === 'number' ? (this.#flashes[flash] ?? []) : flash));
    return withFlashes(view, this.#flashes);
  }
}
