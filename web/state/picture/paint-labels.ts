/** Draws each label within the room that labels.ts gave it. */
import type { ArenaEffect, ArenaFlash } from '#engine';
import { drawIcon, outline, pill, wash, type Context } from '../../base/look/paint.js';
import { clamp } from '../../base/math.js';
import { theme } from '../../base/look/theme.js';
import { colorOf } from '../views/colors.js';
import { styleOf, type Style } from '../views/style.js';
import { edge, faded, keyOf } from './brush.js';
import { BAR_HEIGHT, layOutLabels, textSizeOf, type Label } from './labels.js';
import { letter, widthOf, write } from './lettering.js';
import { named, styleOfThing, teamColorOf, textColorOf, vivid } from './palette.js';
import { pasteSized } from './sprites.js';
import { ageOf, elapsedOf, flashesOf, onPixel, type Stage } from './stage.js';

/** For how long a health bar shows what was just lost. */
const LOSS_SECONDS = 0.6;

type Of<Kind> = Extract<Label, { kind: Kind }>;

function recentLoss(stage: Stage, unit: number): number {
  const lost = ({ kind, amount }: ArenaFlash) =>
    kind === 'damage' ? amount : kind === 'health' ? Math.max(0, -amount) : 0;
  const left = ({ tick }: ArenaFlash) => clamp(1.5 * (1 - ageOf(stage, tick) / LOSS_SECONDS), 0, 1);
  return flashesOf(stage, unit).reduce((sum, flash) => sum + lost(flash) * left(flash), 0);
}

/** A shield lengthens the health bar, and shares its scale. */
function paintBars(context: Context, stage: Stage, { unit, bars, x, y, width, height }: Of<'bars'>): void {
  const snap = (length: number) => onPixel(stage, length);
  const box = (color: string, left: number, top: number, across: number, down: number) => {
    context.fillStyle = color;
    context.fillRect(snap(left), snap(top), snap(across), snap(down));
  };
  let top = y - height / 2 + 1;
  box(stage.ink.canvas, x - width / 2, top - 1, width, height);
  bars.forEach(({ name, current, max }, index) => {
    const thickness = textSizeOf(stage) * (index === 0 ? BAR_HEIGHT.health : BAR_HEIGHT.other);
    const shield = index === 0 ? unit.shield : 0;
    const whole = Math.max(max ?? current, current + shield);
    const gap = index === 0 ? 0 : 1;
    const fill = (color: string, amount: number) =>
      box(color, x - width / 2 + 1, top + gap, (width - 2) * clamp(amount / whole, 0, 1), thickness - gap);
    const lost = index === 0 ? recentLoss(stage, unit.unit) : 0;
    fill(stage.ink.line, whole);
    if (lost > 0) fill(named('gold'), current + shield + lost);
    if (shield > 0) fill(stage.ink.ink, current + shield);
    fill(index === 0 ? teamColorOf(stage, unit.unit) : vivid(colorOf(name)), current);
    top += thickness;
  });
}

/** All the instances of one effect. */
interface Badge extends Style {
  readonly stacks: number;
  readonly isActive: boolean;
  readonly isLit: boolean;
}

function badgeOf({ lit }: Stage, instances: readonly ArenaEffect[]): Badge {
  const [first = { name: '' }] = instances;
  const { color, icon } = styleOf('effect', first);
  const stacks = instances.reduce((sum, effect) => sum + effect.stacks, 0);
  return { color, icon, stacks, isActive: instances.some(({ active }) => active), isLit: first.name === lit };
}

function paintBadge(on: Context, { ink }: Stage, badge: Badge, x: number, size: number): void {
  const { color, icon, stacks, isActive, isLit } = badge;
  pill(on, x - size / 2, -size / 2, size, size, size / 4);
  wash(on, ink.canvas, 0.9);
  if (isActive) wash(on, color, 0.22);
  if (!isActive || isLit) outline(on, isActive ? ink.accent : ink.muted, 1, isActive ? [] : [2, 2]);
  drawIcon(on, icon, x, 0, size * 0.78, isActive ? color : ink.muted);
  if (stacks <= 1) return;
  const count = { text: String(stacks), size: Math.round(size * 0.6) };
  letter(on, { ...count, x: x + (size - widthOf(count)) / 2, y: size / 4 }, ink.ink, ink.canvas);
}

/** The whole row is one sprite, as it seldom changes. */
function paintIcons(context: Context, stage: Stage, label: Of<'icons'>): void {
  const { width, height } = label;
  const badges = label.groups.map((group) => badgeOf(stage, group));
  const keys = badges.map((it) => `${keyOf(it.icon)} ${it.color} ${it.stacks} ${it.isActive} ${it.isLit}`);
  const key = `icons ${theme.name} ${theme.fontsLoaded} ${height} ${keys.join()}`;
  // A long count reaches out of its badge.
  pasteSized(context, key, label, { width: width + height, height: height + 6 }, (on) =>
    badges.forEach((badge, index) => paintBadge(on, stage, badge, (index + 0.5) * height - width / 2, height - 1)),
  );
}

/** Its name, on a bar that fills. */
function paintCast(context: Context, stage: Stage, label: Of<'cast'>): void {
  const { unit, cast, x, y, width, height } = label;
  const { color } = styleOfThing(stage, cast, unit.unit);
  const full = cast.timer?.total ? elapsedOf(stage, cast.timer, unit.timeScale) / cast.timer.total : 0;
  const bar = (share: number) =>
    pill(context, x - width / 2 + 0.5, y - height / 2 + 0.5, (width - 1) * share, height - 1, 4);
  bar(1);
  wash(context, stage.ink.canvas, 0.9);
  edge(context, color, 1, 0.8);
  bar(full);
  wash(context, color, 0.42);
  write(context, label, stage.ink.ink, 'transparent', 600);
}

function paintRuler(context: Context, stage: Stage, label: Of<'ruler'>): void {
  const { x, y, width } = label;
  context.fillStyle = stage.ink.muted;
  context.fillRect(x - width / 2, y + 7, width, 1);
  for (const end of [x - width / 2, x + width / 2 - 1]) context.fillRect(end, y + 4, 1, 3);
  write(context, { ...label, y: y - 3 }, stage.ink.muted, stage.ink.canvas, 500);
}

function paintLabel(context: Context, stage: Stage, label: Label): void {
  const { ink } = stage;
  switch (label.kind) {
    case 'bars':
      return paintBars(context, stage, label);
    case 'icons':
      return paintIcons(context, stage, label);
    case 'name':
      return write(context, label, label.unit.unit === stage.selectedUnit ? ink.ink : ink.muted, ink.canvas, 600);
    case 'cast':
      return paintCast(context, stage, label);
    case 'zone':
      return write(context, label, colorOf(label.zone.name, label.zone.look), ink.canvas, 600);
    case 'ruler':
      return paintRuler(context, stage, label);
    case 'flash': {
      const opacity = label.flash.kind === 'lastingCue' ? 1 : (1 - ageOf(stage, label.flash.tick)) * 8;
      return faded(context, opacity, () => write(context, label, textColorOf(stage, label.flash), ink.canvas));
    }
  }
}

export function paintLabels(context: Context, stage: Stage): void {
  for (const label of layOutLabels(stage, widthOf)) paintLabel(context, stage, label);
}
