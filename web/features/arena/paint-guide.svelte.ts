/** The shape of the catcher that is selected in the timeline editor, for the arena to outline. */
import type { Shape } from '#engine';
import { shapePath, type Stage } from './stage.js';
import { outline, wash, type Context } from '../../base/look/paint.js';

export const guide = $state<{ shape: Shape | null }>({ shape: null });

export function paintGuide(context: Context, { camera, ink }: Stage): void {
  if (!guide.shape) return;
  context.beginPath();
  shapePath(context, camera, guide.shape);
  wash(context, ink.accent, 0.08);
  outline(context, ink.accent, 1.5, [6, 4]);
}
