/** The stretch over which a knob is varied. */
import type { Knob } from '#engine';
import { decimal } from '../../../base/text/format.js';
import { roundStep } from '../../../base/math.js';

/** More would not fit a picture. */
export const MOST_VALUES = 41;

/** A field that is empty is null. */
export interface Range {
  name: string;
  from: number | null;
  to: number | null;
  step: number | null;
}

export const isLevel = ({ kind }: Knob) => kind === 'level' || kind === 'unitLevel';

const exact = (value: number) => Number(decimal(value));

/** Round numbers on either side of its value. */
export function rangeAround(knob: Knob): Range {
  const { name, value } = knob;
  if (isLevel(knob)) return { name, from: 1, to: Math.max(5, Math.ceil(value)), step: 1 };
  if (value === 0)
    return knob.isPercentage ? { name, from: 0, to: 1, step: 0.1 } : { name, from: 0, to: 100, step: 10 };
  const step = roundStep(Math.abs(value) / 10);
  const from = Math.floor((value - Math.abs(value) / 2) / step) * step;
  const to = Math.ceil((value + Math.abs(value) / 2) / step) * step;
  return { name, from: exact(from), to: exact(to), step: exact(step) };
}

/** Both ends are among them. None if the range makes no sense, or has too many. */
export function valuesOf({ from, to, step }: Range): number[] {
  if (from === null || to === null || step === null || from >= to || step <= 0) return [];
  const steps = Math.ceil(exact((to - from) / step));
  if (steps >= MOST_VALUES) return [];
  return [...new Set([...Array.from({ length: steps }, (_, index) => exact(from + index * step)), to])];
}

/** As the text would have it. */
export function spell(value: number, isPercentage: boolean): string {
  return isPercentage ? `${decimal(value * 100, 4)}%` : decimal(value);
}
