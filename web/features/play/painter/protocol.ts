/** What the page tells play's painter: first a `Setup`, and then each `Picture`. */
import type { ArenaFrame, PlayView } from '#engine';
import type { Ink, ThemeName } from '../../../base/look/theme.js';
import type { Framing } from '../../../state/picture/camera.js';
import type { Covered } from './paint-guides.js';

/** Stands for the amount in a phrase, as a function cannot be sent. */
export const AMOUNT = '#';

export interface Setup {
  readonly canvas: OffscreenCanvas;
  readonly words: { readonly missed: string; readonly absorbed: string };
  /** Its address. A worker has none of the page's fonts. */
  readonly font: string;
}

export interface Picture {
  readonly view: PlayView;
  readonly teams: readonly string[];
  readonly before: ArenaFrame | undefined;
  readonly tick: number;
  readonly framing: Framing;
  readonly width: number;
  readonly height: number;
  readonly density: number;
  readonly covered: Covered;
  readonly calm: boolean;
  readonly theme: { readonly name: ThemeName; readonly ink: Ink };
}
