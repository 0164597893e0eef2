import type { ValueShape } from '#engine';
import type { Language } from './language.js';
import type { Slot } from './slot.js';

/** Whether a value needs rows of its own, rather than the room beside its name. */
export function isSpread(language: Language, shape: ValueShape, slot: Slot): boolean {
  const isMap = slot.node?.kind === 'map';
  switch (shape.kind) {
    case 'record':
      return !language.loneField(shape);
    case 'name':
      return isMap && shape.record !== undefined;
    case 'expression':
      return isMap && language.isMagnitude(slot.node);
    case 'list':
      return shape.parts[0].kind === 'record' || slot.items.some((item) => isSpread(language, shape.parts[0], item));
    default:
      return shape.kind === 'actions' || shape.kind === 'map' || shape.kind === 'lua';
  }
}
