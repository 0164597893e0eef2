/** How a thing or a unit is drawn, the same in every panel. */
import type { IconNode } from 'lucide';
import type { LaneKind, Look } from '#engine';
import type { Roster } from '../picture/roster.js';
import { colorOf, teamColor } from './colors.js';
import { GAME_ICONS } from '../../base/look/icons.js';
import { motifOf, roleIconOf } from '../../base/look/motifs.js';
import { theme } from '../../ui/theme.svelte.js';

export interface Style {
  readonly color: string;
  readonly icon: IconNode;
}

export interface UnitStyle extends Style {
  /** Teams differ in shape as well as colour: 0 is a circle, anything else a polygon with that many corners. */
  readonly corners: number;
}

const KIND_ICONS: Record<LaneKind | 'unit', string> = {
  ability: 'wand-sparkles',
  effect: 'sparkles',
  tag: 'tag',
  attribute: 'activity',
  cue: 'radio',
  clock: 'clock',
  unit: 'user',
};
const TEAM_CORNERS = [0, 6, 4, 5];

const icons = new Map(Object.entries(GAME_ICONS));
const chosen = new Map<string, IconNode>();

function iconOf(kind: keyof typeof KIND_ICONS, name: string, wanted = ''): IconNode {
  const key = `${kind}\n${wanted}\n${name}`;
  let icon = chosen.get(key);
  if (!icon) {
    const guesses = kind === 'tag' || kind === 'cue' ? [] : [motifOf(wanted).icon, motifOf(name).icon];
    const names = [wanted.toLowerCase(), kind === 'unit' ? roleIconOf(name) : '', ...guesses, KIND_ICONS[kind]];
    chosen.set(key, (icon = names.map((candidate) => icons.get(candidate)).find(Boolean) ?? []));
  }
  return icon;
}

export function styleOf(kind: LaneKind, { name, look }: { name: string; look?: Look }): Style {
  return { color: colorOf(name, look), icon: iconOf(kind, name, look?.icon) };
}

/** By the list of teams, as a new team may change the others' colours. */
const unitStyles = new WeakMap<Roster['teams'], Map<string, UnitStyle>>();

/** Kept, as every frame asks it of every unit. */
export function unitStyle(roster: Roster, unit: number): UnitStyle {
  const { teams } = roster;
  const { name = '', team = '', look } = roster.unit(unit) ?? {};
  const key = `${theme.name}\n${name}\n${team}\n${look?.icon ?? ''}`;
  let styles = unitStyles.get(teams);
  if (!styles) unitStyles.set(teams, (styles = new Map<string, UnitStyle>()));
  let style = styles.get(key);
  if (!style) {
    const corners = TEAM_CORNERS[teams.indexOf(team) % TEAM_CORNERS.length] ?? 0;
    styles.set(key, (style = { color: teamColor(teams, team), icon: iconOf('unit', name, look?.icon), corners }));
  }
  return style;
}
