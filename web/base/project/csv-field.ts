/** Text and numbers as a table's file has them. */
import { decimal } from '../text/format.js';

/** Any delimiter but a comma is quoted in every dialect, lest it be taken for the file's own. */
export function fieldOf(text: string, delimiter: string): string {
  return /[";\t\r\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** To the millionth, which is all that the engine keeps. */
export function numberText(value: number, isPercentage: boolean, decimalMark = '.'): string {
  return (isPercentage ? `${decimal(value * 100, 4)}%` : decimal(value)).replace('.', decimalMark);
}
