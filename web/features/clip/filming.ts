/** Makes a clip's file, a frame at a time and off screen, so that a slow machine makes the same clip as a fast one. */
import { Projector } from './projector.js';
import { FORMATS, lengthOf, pixelsOf, type Format, type Take } from './take.js';

export interface Encoder {
  prepare(): Promise<void>;
  /** Takes what is on the canvas as the next frame. */
  add(index: number): Promise<void>;
  finish(): Promise<Blob>;
  /** Frees what it holds, finished or not. */
  close(): void;
}

/** What an encoder is given. */
export interface Film {
  readonly context: OffscreenCanvasRenderingContext2D;
  readonly rate: number;
  readonly frames: number;
  /** Draws a frame out of turn. */
  readonly peek: (index: number) => Promise<void>;
}

const ENCODERS: Record<Format, (film: Film) => Promise<Encoder>> = {
  gif: async (film) => (await import('./gif/encoder.js')).gifEncoder(film),
  video: async (film) => (await import('./video.js')).videoEncoder(film),
};

export interface Order {
  readonly format: Format;
  readonly density: number;
  readonly signal: AbortSignal;
  readonly onprogress: (share: number) => void;
}

export async function makeClip(take: Take, { format, density, signal, onprogress }: Order): Promise<Blob> {
  const { rate } = FORMATS[format];
  const frames = Math.max(1, Math.round(lengthOf(take) * rate));
  const { width, height } = pixelsOf(take.shape, density);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: format === 'gif' });
  if (!context) throw new Error('The browser has no canvas to spare.');
  const [projector] = await Promise.all([Projector.load(take, signal), document.fonts.ready]);
  const draw = async (index: number) => {
    signal.throwIfAborted();
    await projector.draw(context, index / rate);
  };
  const encoder = await ENCODERS[format]({ context, rate, frames, peek: draw });
  try {
    await encoder.prepare();
    for (let index = 0; index < frames; index++) {
      await draw(index);
      await encoder.add(index);
      onprogress((index + 1) / frames);
    }
    return await encoder.finish();
  } finally {
    encoder.close();
  }
}
