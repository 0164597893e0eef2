/** How a written number changes when it is dragged or nudged. */

export interface WrittenNumber {
  readonly from: number;
  readonly to: number;
  /** With its sign, and without its unit. */
  readonly digits: string;
}

/** A minus is a sign only where no value stands before it. Comments match, to be skipped. */
const NUMBER =
  /(?:^|\s)#.*|((?:(?<=[:,([{*/+=<>]\s*|-\s+)-)?(?<![\p{L}\p{N}_.#])\d*\.?\d+)(%|ms|s|f)?(?![\p{L}\p{N}_])/gu;

export function numberAt(line: string, column: number): WrittenNumber | undefined {
  for (const { index: from, 0: whole, 1: digits } of line.matchAll(NUMBER)) {
    if (digits && from <= column && column <= from + whole.length) return { from, to: from + digits.length, digits };
  }
  return undefined;
}

/**
 * A step is the last digit written, but for large whole numbers the third. `finer` adds a decimal place. A number that
 * starts above zero stops there, as most cannot be negative.
 */
export function stepped(digits: string, steps: number, finer = false): string {
  if (steps === 0) return digits;
  const [whole = '', fraction = ''] = digits.replace('-', '').split('.');
  const exponent = (fraction === '' ? Math.max(0, whole.length - 3) : -fraction.length) - Number(finer);
  const start = Number(digits);
  const value = Math.max(start > 0 ? 0 : -Infinity, start + steps * 10 ** exponent);
  return value.toFixed(Math.min(6, Math.max(0, -exponent))).replace(/^-(?=[0.]+$)/, '');
}
