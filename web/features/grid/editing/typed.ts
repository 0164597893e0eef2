/** What a spreadsheet's user means by what they type. */
import type { Content } from '../grid.js';

/** With three digits after it, a mark may be one of thousands. The engine reads those. */
const SURE_DECIMAL = /^-?(0?[.,]\d+|\d+[.,](\d{1,2}|\d{4,}))%?$/;

export function meantBy(typed: string, over: Content, decimalMark: string): string {
  const text = typed
    .trim()
    .replace(/^=\s*/, '')
    .replace(SURE_DECIMAL, (number) => number.replace(/[.,]/, decimalMark));
  // Over 50%, 55 is 55%, and so is 0.55.
  return over.isPercentage && /^-?[1-9][\d.,]*$/.test(text) ? `${text}%` : text;
}
