/** The theme, and its design tokens as plain colours for the canvases. */
import { MediaQuery } from 'svelte/reactivity';
import { adoptTheme, TOKENS, type Ink, type Theme, type ThemeName } from '../base/look/theme.js';
import { recall, remember } from '../base/storage/settings.js';

class PageTheme implements Theme {
  readonly #systemIsLight = new MediaQuery('prefers-color-scheme: light');
  #chosen = $state(recall('theme'));
  fontsLoaded = $state(0);

  readonly name: ThemeName = $derived.by(() => {
    if (this.#chosen === 'dark' || this.#chosen === 'light') return this.#chosen;
    return this.#systemIsLight.current ? 'light' : 'dark';
  });

  readonly ink = $derived(readInk(this.name));

  constructor() {
    document.fonts.addEventListener('loadingdone', () => this.fontsLoaded++);
  }

  toggle(): void {
    this.#chosen = this.name === 'dark' ? 'light' : 'dark';
    remember('theme', this.#chosen);
  }
}

/** Reads from an element of its own, so that it does not matter whether the page has switched yet. */
function readInk(name: ThemeName): Ink {
  const probe = document.body.appendChild(document.createElement('div'));
  probe.dataset.theme = name;
  const style = getComputedStyle(probe);
  const ink = Object.fromEntries(TOKENS.map((token) => [token, style.getPropertyValue(`--${token}`)])) as Ink;
  probe.remove();
  return ink;
}

export const theme = new PageTheme();
adoptTheme(theme);
