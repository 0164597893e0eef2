/** The stretch over which a knob is varied. */
import type { Knob } from '#engine';
import type { Overrides } from '../../../base/link/overrides.js';
import { decimal } from '../../../base/text/format.js';
import { roundStep } from '../../../base/math.js';

/** More would not fit a picture. */
export const MOST_VALUES = 41;

/** For a number in a list: itself, the whole list by one factor, or each of its levels by itself. */
export type Scope = 'one' | 'factor' | 'each';

/** A field that is empty is null. Unless the scope is `one`, the fields are factors. */
export interface Range {
  name: string;
  scope: Scope;
  from: number | null;
  to: number | null;
  step: number | null;
}

/** What an override names: a knob, or a factor on a list. */
export interface Dial {
  readonly name: string;
  readonly isPercentage: boolean;
}

export interface Axis extends Dial {
  readonly values: readonly number[];
}

export const factorOn = (name: string) => `${name}*`;

export function dialOf({ scope }: Range, { name, list, isPercentage }: Knob): Dial {
  return scope === 'one' ? { name, isPercentage } : { name: factorOn(list), isPercentage: false };
}

export const titleOf = ({ name }: Dial) => name.replace(/\*$/, ' ×');

/** The level comes last, as charts go by the first override. */
export function atLevel(overrides: Overrides, level: number | null): Overrides {
  return level === null ? overrides : [...overrides, { name: 'level', value: level }];
}

export const isLevel = ({ kind }: Knob) => kind === 'level' || kind === 'unitLevel';

export const exact = (value: number) => Number(decimal(value));

/** Each of them once. */
export const ascending = (values: readonly number[]) => [...new Set(values)].sort((a, b) => a - b);

/** Round numbers on either side of its value. */
export function rangeAround(knob: Knob, scope: Scope = 'one'): Range {
  const { name, value } = knob;
  const range = (from: number, to: number, step: number) => ({
    name,
    scope,
    from: exact(from),
    to: exact(to),
    step: exact(step),
  });
  if (scope !== 'one') return range(0.5, 2, 0.1);
  if (isLevel(knob)) return range(1, Math.max(5, Math.ceil(value)), 1);
  if (value === 0) return knob.isPercentage ? range(0, 1, 0.1) : range(0, 100, 10);
  const half = Math.abs(value) / 2;
  const step = roundStep(half / 5);
  return range(Math.floor((value - half) / step) * step, Math.ceil((value + half) / step) * step, step);
}

/** Both ends are among them. None if the range makes no sense, or has too many. */
export function valuesOf({ from, to, step }: Pick<Range, 'from' | 'to' | 'step'>): number[] {
  if (from === null || to === null || step === null || from >= to || step <= 0) return [];
  const steps = Math.ceil(exact((to - from) / step));
  if (steps >= MOST_VALUES) return [];
  return [...new Set([...Array.from({ length: steps }, (_, index) => exact(from + index * step)), to])];
}

/** As the text would have it. */
export function spell(value: number, isPercentage: boolean): string {
  return isPercentage ? `${decimal(value * 100, 4)}%` : decimal(value);
}

/** `80/120/160` */
export const spellAll = (knobs: readonly Knob[]) =>
  knobs.map(({ value, isPercentage }) => spell(value, isPercentage)).join('/');
