/** How a thing or a unit is drawn, the same in every panel. */
import type { IconNode } from 'lucide';
import type { LaneKind, Look } from '#engine';
import type { Roster } from '../picture/roster.js';
import { colorOf, teamColor } from './colors.js';
import { GAME_ICONS } from '../../base/look/icons.js';
import { motifOf, roleIconOf } from '../../base/look/motifs.js';
import { memoize } from '../../base/memoize.js';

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
  prediction: 'radio',
  unit: 'user',
};
const TEAM_CORNERS = [0, 6, 4, 5];

const icons = new Map(Object.entries(GAME_ICONS));

function iconOf(kind: keyof typeof KIND_ICONS, name: string, wanted: string): IconNode {
  const guesses = kind === 'tag' || kind === 'cue' ? [] : [motifOf(wanted).icon, motifOf(name).icon];
  const names = [wanted.toLowerCase(), kind === 'unit' ? roleIconOf(name) : '', ...guesses, KIND_ICONS[kind]];
  return names.map((candidate) => icons.get(candidate)).find(Boolean) ?? [];
}

const chosenIcon = memoize((kind: keyof typeof KIND_ICONS) =>
  memoize((wanted: string) => memoize((name: string) => iconOf(kind, name, wanted))),
);

export function styleOf(kind: LaneKind, { name, look }: { name: string; look?: Look }): Style {
  return { color: colorOf(name, look), icon: chosenIcon(kind)(look?.icon ?? '')(name) };
}

export function unitStyle(roster: Roster, unit: number): UnitStyle {
  const { teams } = roster;
  const { name = '', team = '', look } = roster.unit(unit) ?? {};
  const corners = TEAM_CORNERS[teams.indexOf(team) % TEAM_CORNERS.length] ?? 0;
  return { color: teamColor(teams, team), icon: chosenIcon('unit')(look?.icon ?? '')(name), corners };
}
