/** The numbers that float up from a unit. */
import type { ArenaFlash } from '#engine';
import { brief, lastPart, signed } from '../../base/text/format.js';

const MOST_OF_A_UNIT = 3;

export interface NumberWords {
  readonly missed: string;
  readonly absorbed: (amount: string) => string;
}

export function numberOf({ kind, amount, text, isCritical }: ArenaFlash, words: NumberWords): string {
  if (kind === 'failed') return `✕ ${lastPart(text)}`;
  if (kind === 'missed') return words.missed;
  if (kind === 'health') return signed(amount, brief);
  if (amount <= 0) return '';
  if (kind === 'absorb') return words.absorbed(brief(amount));
  if (kind === 'damage') return `${brief(amount)}${isCritical ? '!' : ''}`;
  return kind === 'heal' ? signed(amount, brief) : '';
}

/** The latest few, newest first. What a shield soaked up is one running total. */
export function numbersOf(flashes: readonly ArenaFlash[], words: NumberWords): ArenaFlash[] {
  const absorbs = flashes.filter(({ kind }) => kind === 'absorb');
  const amount = absorbs.reduce((sum, flash) => sum + flash.amount, 0);
  return flashes
    .flatMap((flash) => (flash.kind !== 'absorb' ? flash : flash === absorbs.at(-1) ? { ...flash, amount } : []))
    .filter((flash) => numberOf(flash, words) !== '')
    .slice(-MOST_OF_A_UNIT)
    .reverse();
}
