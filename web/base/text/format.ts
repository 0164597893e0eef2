/** Numbers as the page writes them. The engine's are whole millionths, so six places lose nothing. */
const EXACT_PLACES = 6;

export function decimal(value: number, places = EXACT_PLACES): string {
  return String(Number(value.toFixed(places)));
}

/** For reading, as the engine rounds in a message's `brief`: to two places, and below 1 to three significant digits. */
export function rounded(value: number): string {
  const millionths = Math.round(Math.abs(value) * 1e6);
  const unit = 10 ** Math.min(4, Math.max(0, String(millionths).length - 3));
  return decimal((Math.sign(value) * Math.round(millionths / unit) * unit) / 1e6);
}

/** For a tip: the exact value, if `rounded` does not give that. */
export function unrounded(value: number): string | undefined {
  return decimal(value) === rounded(value) ? undefined : decimal(value);
}

/** For a glance: fewer places as it grows. */
export function brief(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e7) return `${decimal(value / 1e6, 1)}M`;
  return decimal(value, size >= 100 ? 0 : size >= 10 ? 1 : 2);
}

export function signed(value: number, format: (value: number) => string = decimal): string {
  return `${value < 0 ? '−' : '+'}${format(Math.abs(value))}`;
}

/** The telling end of a dotted name or a path, for where there is little room. */
export function lastPart(name: string): string {
  // What an ability holds `WhileOwned` goes by that ability's name.
  return (
    name
      .replace(/\.WhileOwned$/, '')
      .split(/[./]/)
      .at(-1) || name
  );
}
