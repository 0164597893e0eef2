/** Which colour and icon a thing has in the arena. */
import type { ArenaFlash, Look } from '#engine';
import { memoize } from '../../base/memoize.js';
import { theme } from '../../base/look/theme.js';
import { colorOf, damageColor } from '../views/colors.js';
import { styleOf, unitStyle, type Style } from '../views/style.js';
import type { Stage } from './stage.js';

/** With no colour given, a thing with one of these icons has that element's. */
const ELEMENT_ICONS = new Set(['flame', 'snowflake', 'zap']);

/** Every colour of views/colors.ts is written as `hsl(…)`, with its lightness last. */
const shades = memoize((color: string) =>
  memoize((lightness: number) => color.replace(/[\d.]+%\)$/, `${lightness}%)`)),
);
const brightened = memoize((color: string) =>
  shade(color, Math.min(48, parseFloat(color.slice(color.lastIndexOf(' '))) + 10)),
);

/** The same hue at another lightness. */
export function shade(color: string, lightness: number): string {
  return shades(color)(lightness);
}

export function translucent(color: string, opacity: number): string {
  return color.replace(/\)$/, ` / ${opacity})`);
}

/** On a light floor, the colours that text needs would make a flash look muddy. */
export function vivid(color: string): string {
  return theme.name === 'dark' ? color : brightened(color);
}

/** The hot middle of a beam or a flame. White would read as a hole in a light floor. */
export function core(color: string): string {
  return shade(color, theme.name === 'dark' ? 93 : 74);
}

/** For an icon on a fill of that colour. */
export function upon(color: string): string {
  return shade(color, theme.name === 'dark' ? 10 : 98);
}

export function named(color: string): string {
  return vivid(colorOf('', { color, icon: '' }));
}

export function teamColorOf({ roster }: Stage, unit: number): string {
  return vivid(unitStyle(roster, unit).color);
}

/** A plain attack has no colour of its own, and takes its team's. */
export function styleOfThing(stage: Stage, thing: { name: string; look: Look }, owner: number): Style {
  const { color, icon } = styleOf('ability', thing);
  const isPlain = !thing.look.color && (thing.name === '' || /^Attack(\.|$)/.test(thing.name));
  if (isPlain) return { color: teamColorOf(stage, owner), icon };
  const isElement = !thing.look.color && ELEMENT_ICONS.has(thing.look.icon);
  return { color: vivid(isElement ? colorOf(thing.look.icon) : color), icon };
}

/** That of the flash's own subject if it has a colour, and otherwise that of whatever is behind it. */
export function styleOfFlash(stage: Stage, flash: ArenaFlash): Style {
  const owner = flash.source ?? flash.unit;
  const own = styleOfThing(stage, { name: flash.text, look: flash.look }, owner);
  if (flash.kind === 'cast' || flash.kind === 'gone') return own;
  const behind = styleOfThing(stage, { name: flash.by, look: flash.byLook }, owner);
  if (flash.kind === 'heal' && !flash.byLook.color) return { ...behind, color: named('springgreen') };
  const isOwn = flash.look.color || (flash.cue && !flash.byLook.color);
  return isOwn ? { ...behind, color: own.color } : behind;
}

export function textColorOf({ ink }: Stage, { kind, text, look, amount, isCritical, by, byLook }: ArenaFlash): string {
  if (isCritical) return ink.accent;
  if ((kind === 'cue' || kind === 'lastingCue') && !look.color && byLook.color) return colorOf(by, byLook);
  const fixed: Partial<Record<ArenaFlash['kind'], string>> = {
    heal: ink.good,
    health: amount > 0 ? ink.good : ink.ink,
    absorb: colorOf('shield'),
    failed: ink.bad,
    missed: ink.muted,
  };
  return fixed[kind] ?? (kind === 'damage' ? damageColor : colorOf)(text, look);
}
