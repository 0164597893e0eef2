/** The page's side of play's painter, which is given the canvas for good. */
import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import { t } from '../../../base/text/index.js';
import { AMOUNT, type Picture, type Setup } from './protocol.js';
import { startPainter } from './start-painter.js';

export class Painter {
  readonly #worker = startPainter();

  constructor(element: HTMLCanvasElement, onfailure: () => void) {
    const canvas = element.transferControlToOffscreen();
    const font = new URL(inter, location.href).href;
    const setup: Setup = { canvas, font, words: { missed: t.arena.missed, absorbed: t.arena.absorbed(AMOUNT) } };
    this.#worker.addEventListener('error', onfailure);
    this.#worker.postMessage(setup, [canvas]);
  }

  show(picture: Picture): void {
    this.#worker.postMessage(picture);
  }

  close(): void {
    this.#worker.terminate();
  }
}
