/** The heat maps' colours. Both scales can be read with any kind of colour blindness. */

/** Perceived lightness above which dark text is the easier to read. */
const PALE = 0.59;

/** As a style. It steps over the shades that suit neither ink. */
function paint(even: number, chroma: number, hue: number): string {
  const lightness = even < PALE - 0.07 ? even : even + 0.08;
  return `background: oklch(${lightness} ${chroma} ${hue}); color: ${lightness > PALE ? '#000' : '#fff'}`;
}

/** From deep violet at 0 through teal to yellow at 1, ever lighter. */
export const risingHeat = (heat: number) => paint(0.3 + heat * 0.54, 0.085 + 0.06 * heat ** 2, 290 - 190 * heat);

/** From orange at −1 through the panel's own grey to blue at 1, so that an even fight is the quietest. */
export function leaningHeat(lean: number): string {
  const side = lean < 0 ? 'light-dark(#f59a4a, #9c4a0b)' : 'light-dark(#6ea8f5, #1f5cb8)';
  return `background: color-mix(in oklab, ${side} ${Math.round(100 * Math.abs(lean))}%, var(--grid))`;
}
