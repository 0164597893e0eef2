/** Draws each label within the room that labels.ts gave it. */
import type { ArenaEffect, ArenaFlash } from '#engine';
import { drawIcon, font, outline, pill, rimmedText, wash, type Context } from '../../base/look/paint.js';
import { clamp } from '../../base/math.js';
import { theme } from '../../ui/theme.svelte.js';
import { colorOf } from '../views/colors.js';
import { styleOf } from '../views/style.js';
import { edge, faded, keyOf } from './brush.js';
import { BAR_HEIGHT, layOutLabels, textSizeOf, type Label, type Words } from './labels.js';
import { named, styleOfThing, teamColorOf, textColorOf, vivid } from './palette.js';
import type { Room } from './rooms.js';
import { paste } from './sprites.js';
import { ageOf, elapsedOf, flashesOf, type Stage } from './stage.js';

/** For how long a health bar shows what was just lost. */
const LOSS_SECONDS = 0.6;
const MOST_WIDTHS = 2000;

type Of<Kind> = Extract<Label, { kind: Kind }>;

const widths = new Map<string, number>();

function measure(context: Context, { text, size }: Words): number {
  const key = `${theme.fontsLoaded} ${size} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    if (widths.size >= MOST_WIDTHS) widths.clear();
    context.font = font(size, 700);
    widths.set(key, (width = context.measureText(text).width));
  }
  return width;
}

function write(
  context: Context,
  { ink }: Stage,
  { text, size, x, y }: Words & Room,
  color: string,
  weight = 700,
): void {
  context.font = font(size, weight);
  rimmedText(context, text, x, y + 0.5, color, ink.canvas);
}

function recentLoss(stage: Stage, unit: number): number {
  const lost = ({ kind, amount }: ArenaFlash) =>
    kind === 'damage' ? amount : kind === 'health' ? Math.max(0, -amount) : 0;
  const left = ({ tick }: ArenaFlash) => clamp(1.5 * (1 - ageOf(stage, tick) / LOSS_SECONDS), 0, 1);
  return flashesOf(stage, unit).reduce((sum, flash) => sum + lost(flash) * left(flash), 0);
}

/** A shield lengthens the health bar, and shares its scale. */
function paintBars(context: Context, stage: Stage, { unit, bars, x, y, width, height }: Of<'bars'>): void {
  // Whole pixels are quick to fill, and a crowd is too small to be seen to move by them.
  const snap = stage.crowded ? Math.round : (length: number) => length;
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

function paintIcon(context: Context, stage: Stage, instances: readonly ArenaEffect[], { x, y, height }: Room): void {
  const { ink } = stage;
  const [first] = instances;
  if (!first) return;
  const { color, icon } = styleOf('effect', first);
  const active = instances.some((effect) => effect.active);
  const stacks = instances.reduce((sum, effect) => sum + effect.stacks, 0);
  paste(context, `effect ${keyOf(icon)} ${color} ${active}`, { x, y }, (height - 1) / 2, (on) => {
    pill(on, -1, -1, 2, 2, 0.5);
    wash(on, ink.canvas, 0.9);
    if (active) wash(on, color, 0.22);
    drawIcon(on, icon, 0, 0, 1.55, active ? color : ink.muted);
  });
  if (!active || first.name === stage.lit) {
    pill(context, x - height / 2 + 0.5, y - height / 2 + 0.5, height - 1, height - 1, 4);
    outline(context, active ? ink.accent : ink.muted, 1, active ? [] : [2, 2]);
  }
  if (stacks <= 1) return;
  context.font = font(Math.round(height * 0.58), 700);
  context.textAlign = 'right';
  rimmedText(context, String(stacks), x + height / 2, y + height / 4, ink.ink, ink.canvas);
  context.textAlign = 'center';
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
  context.font = font(label.size, 600);
  context.fillStyle = stage.ink.ink;
  context.fillText(label.text, x, y + 0.5);
}

function paintRuler(context: Context, stage: Stage, label: Of<'ruler'>): void {
  const { x, y, width } = label;
  context.fillStyle = stage.ink.muted;
  context.fillRect(x - width / 2, y + 7, width, 1);
  for (const end of [x - width / 2, x + width / 2 - 1]) context.fillRect(end, y + 4, 1, 3);
  write(context, stage, { ...label, y: y - 3 }, stage.ink.muted, 500);
}

function paintLabel(context: Context, stage: Stage, label: Label): void {
  switch (label.kind) {
    case 'bars':
      return paintBars(context, stage, label);
    case 'icons':
      return label.groups.forEach((group, index) =>
        paintIcon(context, stage, group, { ...label, x: label.x - label.width / 2 + (index + 0.5) * label.height }),
      );
    case 'name':
      return write(
        context,
        stage,
        label,
        label.unit.unit === stage.selectedUnit ? stage.ink.ink : stage.ink.muted,
        600,
      );
    case 'cast':
      return paintCast(context, stage, label);
    case 'zone':
      return write(context, stage, label, colorOf(label.zone.name, label.zone.look), 600);
    case 'ruler':
      return paintRuler(context, stage, label);
    case 'flash': {
      const opacity = label.flash.kind === 'lastingCue' ? 1 : (1 - ageOf(stage, label.flash.tick)) * 8;
      return faded(context, opacity, () => write(context, stage, label, textColorOf(stage, label.flash)));
    }
  }
}

export function paintLabels(context: Context, stage: Stage): void {
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const label of layOutLabels(stage, (words) => measure(context, words))) paintLabel(context, stage, label);
}
