/** Turns a clip's pictures into a GIF's. One palette serves them all, so that nothing flickers. */
import { nearestColorIndex, quantize, type Color } from 'gifenc';

/** The index of a pixel that stays as it was, which is most of them, and costs almost nothing. */
export const UNCHANGED = 255;

/** Of the pixels that are like the one before, only one in so many has a say in the palette. */
const FLAT_PIXELS = 64;
/** The most pixels that one sample adds, whatever its size. */
const MOST_SAMPLED = 60_000;

export class Indexer {
  readonly #sampled: number[] = [];
  #palette: Color[] = [];
  /** By colour, one more than its index once it has been met. The library's own mapping differs from frame to frame. */
  readonly #indexes = new Uint8Array(2 ** 24);
  #shown: Uint8Array | undefined;

  sample(rgba: ArrayBuffer): void {
    const telling = new Uint32Array(rgba).filter((pixel, at, all) => pixel !== all[at - 1] || at % FLAT_PIXELS === 0);
    const step = Math.ceil(telling.length / MOST_SAMPLED);
    for (let at = 0; at < telling.length; at += step) this.#sampled.push(telling[at] ?? 0);
  }

  /** After the last sample. */
  choosePalette(): Color[] {
    this.#palette = quantize(new Uint8Array(Uint32Array.from(this.#sampled.splice(0)).buffer), UNCHANGED);
    return Array.from({ length: UNCHANGED + 1 }, (_, index) => this.#palette[index] ?? [0, 0, 0]);
  }

  /** For each picture in turn. */
  index(rgba: ArrayBuffer): Uint8Array {
    const pixels = new Uint32Array(rgba);
    const shown = (this.#shown ??= new Uint8Array(pixels.length).fill(UNCHANGED));
    const frame = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++) {
      const index = this.#indexOf((pixels[at] ?? 0) & 0xffffff);
      if (index !== shown[at]) frame[at] = shown[at] = index;
    }
    return frame;
  }

  #indexOf(color: number): number {
    this.#indexes[color] ||= 1 + nearestColorIndex(this.#palette, [color & 0xff, (color >> 8) & 0xff, color >> 16]);
    return this.#indexes[color] - 1;
  }
}
