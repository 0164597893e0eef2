/** One stretch of a text replaced by another. */
export interface Splice {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export function applySplice(text: string, { from, to, insert }: Splice): string {
  return text.slice(0, from) + insert + text.slice(to);
}

/** The smallest splice that turns one text into another. */
export function difference(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  while (kept < shorter - from && before[before.length - 1 - kept] === after[after.length - 1 - kept]) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

export function insertion(at: number, insert: string): Splice {
  return { from: at, to: at, insert };
}

/** The splices are all placed in `text` as it is, and do not overlap. Those at one place keep their order. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  const sorted = splices.toSorted((a, b) => a.from - b.from);
  const parts = sorted.map(({ from, insert }, index) => text.slice(sorted[index - 1]?.to ?? 0, from) + insert);
  return parts.join('') + text.slice(sorted.at(-1)?.to ?? 0);
}
