import { font, pill, wash, type Context } from '../../base/look/paint.js';
import { t } from '../../base/text/index.js';
import type { Camera } from '../../state/picture/camera.js';
import type { Ink } from '../../base/look/theme.js';

const MARGIN = 8;
const PADDING = 8;
const HEIGHT = 22;

/** The project's title and what made it, in the lower left corner. */
export function paintCaption(context: Context, title: string, { width, height }: Camera, ink: Ink): void {
  const mark = ` · ${t.product}`;
  Object.assign(context, { font: font(12, 600), textAlign: 'left', textBaseline: 'middle', globalAlpha: 1 });
  const markWidth = context.measureText(mark).width;
  const shown = shortened(context, title, width - 2 * (MARGIN + PADDING) - markWidth);
  const titleWidth = context.measureText(shown).width;
  const [left, middle] = [MARGIN + PADDING, height - MARGIN - HEIGHT / 2];
  pill(context, MARGIN, middle - HEIGHT / 2, titleWidth + markWidth + 2 * PADDING, HEIGHT, 6);
  wash(context, ink.raised, 0.9);
  context.fillStyle = ink.ink;
  context.fillText(shown, left, middle);
  context.fillStyle = ink.muted;
  context.fillText(mark, left + titleWidth, middle);
}

function shortened(context: Context, text: string, room: number): string {
  let kept = '';
  for (const letter of text) {
    if (context.measureText(`${kept}${letter}…`).width > room) return `${kept}…`;
    kept += letter;
  }
  return kept;
}
