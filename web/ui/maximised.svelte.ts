/** The one pane that fills its layout. The others keep their size and their state, out of sight. */
import { flushSync } from 'svelte';

interface Choice {
  readonly pane: Element;
  /** Whether it shows a moment of the run, and has no transport of its own. */
  readonly needsTransport: () => boolean;
}

class Maximised {
  #choice = $state.raw<Choice | null>(null);

  get pane(): Element | undefined {
    return this.#choice?.pane;
  }

  get needsTransport(): boolean {
    return this.#choice?.needsTransport() ?? false;
  }

  choose(choice: Choice): void {
    this.#choice = choice;
  }

  /** False if nothing was maximised. */
  restore(): boolean {
    const was = this.#choice !== null;
    this.#choice = null;
    return was;
  }

  /** Brings the other panes back if this is in one of them. */
  uncover(element: Element | null | undefined): void {
    if (element && !this.pane?.contains(element)) this.restore();
  }

  focus(element: HTMLElement | null): void {
    flushSync(() => this.uncover(element));
    element?.focus();
  }

  /** Restores, or maximises the pane that the keyboard is in, or the one under the pointer, or the one marked `first`. */
  toggle(): void {
    if (this.restore()) return;
    const buttons = [...document.querySelectorAll<HTMLElement>('[data-maximise]')];
    const beside = (thing: string) => buttons.find((button) => button.closest('.pane')?.querySelector(thing));
    (beside(':focus-visible') ?? beside(':hover') ?? beside('[data-maximise=first]'))?.click();
  }
}

export const maximised = new Maximised();

/** The key of a context that is there inside any `Split`. */
export const IN_SPLIT = Symbol();
