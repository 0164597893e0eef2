/** The theme as painters see it. They may run in a worker, which has no document to ask. */
export const TOKENS = [
  'canvas',
  'panel',
  'raised',
  'line',
  'grid',
  'ink',
  'muted',
  'accent',
  'good',
  'bad',
  'warn',
] as const;

export type Ink = Record<(typeof TOKENS)[number], string>;
export type ThemeName = 'dark' | 'light';

export interface Theme {
  readonly name: ThemeName;
  readonly ink: Ink;
  /** It goes up when a font arrives, and text must be drawn again. */
  readonly fontsLoaded: number;
}

/** On the page it is that of ui/theme.svelte.ts, so whatever reads it follows a change. */
export let theme: Theme;

export function adoptTheme(adopted: Theme): void {
  theme = adopted;
}
