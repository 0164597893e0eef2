/** Colours for things and teams. A project's own colour is only ever read as three numbers, never passed on. */
import type { Look } from '#engine';
import { clamp } from '../../base/math.js';
import { memoize } from '../../base/memoize.js';
import { motifOf } from '../../base/look/motifs.js';
import { theme, type ThemeName } from '../../base/look/theme.js';

type Hsl = readonly [hue: number, saturation: number, lightness: number];

/** The lightness at which a colour stands out on each theme's surfaces. */
const LIGHTNESS: Record<ThemeName, readonly [number, number]> = { dark: [58, 78], light: [30, 46] };
const GLARING_LIGHTNESS = 32;
const TEAM_HUES = [214, 356, 140, 40, 280, 180];
const NAMED_TEAM_HUES = new Map(Object.entries({ blue: 214, red: 356, green: 140, yellow: 46, purple: 280 }));

const parser = new OffscreenCanvas(1, 1).getContext('2d');

/** The canvas rewrites every colour that it accepts as `#rrggbb`, and ignores what it does not. */
function parse(text: string): Hsl | null {
  if (!parser || !/^(#[0-9a-f]{3,6}|[a-z]{3,20})$/i.test(text)) return null;
  parser.fillStyle = 'transparent';
  parser.fillStyle = text;
  const [, ...channels] = /^#(..)(..)(..)$/.exec(parser.fillStyle) ?? [];
  const [red, green, blue] = channels.map((hex) => parseInt(hex, 16) / 255);
  return red === undefined || green === undefined || blue === undefined ? null : toHsl(red, green, blue);
}

function toHsl(red: number, green: number, blue: number): Hsl {
  const high = Math.max(red, green, blue);
  const low = Math.min(red, green, blue);
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  const saturation = high === low ? 0 : (high - low) / (1 - Math.abs(high + low - 1));
  return [hue, saturation * 100, (high + low) * 50];
}

/** Yellows, greens and cyans look far lighter than other hues of the same lightness. */
function isGlaring(hue: number): boolean {
  const turned = (hue + 360) % 360;
  return turned > 40 && turned < 195;
}

function legible([hue, saturation, lightness]: Hsl, on: ThemeName): string {
  const [least, most] = LIGHTNESS[on];
  const shown = clamp(lightness, least, on === 'light' && isGlaring(hue) ? GLARING_LIGHTNESS : most);
  return `hsl(${Math.round(hue)} ${Math.round(Math.min(saturation, 88))}% ${Math.round(shown)}%)`;
}

function ofHue(hue: number, on: ThemeName): Hsl {
  return isGlaring(hue) ? [hue, 62, on === 'dark' ? 58 : 35] : [hue, 82, on === 'dark' ? 67 : 46];
}

const colors = memoize((on: ThemeName) =>
  memoize((given: string) => memoize((name: string) => legible(parse(given) ?? ofHue(motifOf(name).hue, on), on))),
);
const hueColors = memoize((on: ThemeName) => memoize((hue: number) => legible(ofHue(hue, on), on)));

/** Plain damage has no colour, unless the project gives it one. */
export function damageColor(type: string, look?: Look): string {
  return type === 'PURE' && !look?.color ? theme.ink.ink : colorOf(type, look);
}

export function colorOf(name: string, look?: Look): string {
  return colors(theme.name)(look?.color ?? '')(name);
}

/** A team that is named for a colour gets it; the others take the hues that are left, in order. */
function huesOf(teams: readonly string[]): Map<string, number | undefined> {
  const named = teams.map((name) => NAMED_TEAM_HUES.get(name.toLowerCase()));
  const free = TEAM_HUES.filter((hue) => !named.includes(hue));
  let taken = 0;
  return new Map(teams.map((team, index) => [team, named[index] ?? free[taken++ % free.length]]));
}

const teamHues = new WeakMap<readonly string[], ReturnType<typeof huesOf>>();

export function teamColor(teams: readonly string[], team: string): string {
  if (!teamHues.has(teams)) teamHues.set(teams, huesOf(teams));
  return hueColors(theme.name)(teamHues.get(teams)?.get(team) ?? 0);
}
