/** Overrides as a link and the toolbar carry them: `troll.ARMOR=50;Firebolt.Ratio=120%`. */
import type { Override } from '#engine';
import { decimal } from '../text/format.js';

export type Overrides = readonly Override[];

export function overrideOf(knob: { name: string; isPercentage: boolean }, value: number): Override {
  return { name: knob.name, value, ...(knob.isPercentage && { spelling: 'percentage' }) };
}

function formatValue({ value, spelling }: Override): string {
  if (spelling === 'percentage') return `${decimal(value * 100, 4)}%`;
  return spelling === 'bracketed' ? `(${decimal(value)})` : decimal(value);
}

/** For people: `Firebolt.Crit = 25%, Mage.LanceDamage × 1.1`. */
export function describeOverrides(overrides: Overrides): string {
  const head = (name: string) => (name.endsWith('*') ? `${name.slice(0, -1)} ×` : `${name} =`);
  return overrides.map((each) => `${head(each.name)} ${formatValue(each)}`).join(', ');
}

export function formatOverrides(overrides: Overrides): string | undefined {
  return overrides.map((each) => `${each.name}=${formatValue(each)}`).join(';') || undefined;
}

/** A name may hold `;` and `=` itself, so each entry ends at its number. */
export function parseOverrides(text = ''): Overrides {
  const entries = text.matchAll(/(.+?)=\(?(-?\d+(?:\.\d+)?)([%)]?)(?:;|$)/gy);
  return Array.from(entries, ([, name = '', digits, mark]): Override => {
    if (mark === '%') return { name, value: Number(`${digits}e-2`), spelling: 'percentage' };
    return { name, value: Number(digits), ...(mark === ')' && { spelling: 'bracketed' }) };
  });
}
