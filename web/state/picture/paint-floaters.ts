/** The words that come and go around a unit: numbers that rise beside it, and cues below it. */
import type { ArenaFlash } from '#engine';
import { font, rimmedText, type Context } from '../../base/look/paint.js';
import { brief, lastPart, signed } from '../../base/text/format.js';
import { t } from '../../base/text/index.js';
import type { Point } from '../../ui/gestures.js';
import { clamp } from '../../base/math.js';
import { Labels } from './labels.js';
import { colorOfFlash } from './paint-flashes.js';
import { radiusOf, type Plate } from './paint-units.js';
import { ageOf, type Stage } from './stage.js';
import { groupBy } from '../../base/group-by.js';

const MOST_NUMBERS_OF_A_UNIT = 3;
const MOST_NUMBERS_IN_A_CROWD = 16;
const MOST_CUES_OF_A_UNIT = 2;
const LONGEST_CUE_LABEL = 20;
const LINE_HEIGHT = 13;
/** How far from a unit its numbers reach. */
const ELBOW_ROOM = 62;
/** A unit's bars and name. */
const PLATE_HEIGHT = 30;

function numberOf({ kind, amount, text }: ArenaFlash): string {
  if (kind === 'failed') return `✕ ${lastPart(text)}`;
  if (kind === 'missed') return t.arena.missed;
  if (amount <= 0) return '';
  if (kind === 'absorb') return t.arena.absorbed(brief(amount));
  if (kind === 'damage') return signed(-amount, brief);
  return kind === 'heal' ? signed(amount, brief) : '';
}

/** What a shield soaked up is one running total, at its latest. */
function withAbsorbsSummed(flashes: readonly ArenaFlash[]): ArenaFlash[] {
  const absorbs = flashes.filter(({ kind }) => kind === 'absorb');
  const amount = absorbs.reduce((sum, flash) => sum + flash.amount, 0);
  return flashes.flatMap((flash) =>
    flash.kind !== 'absorb' ? flash : flash === absorbs.at(-1) ? { ...flash, amount } : [],
  );
}

/** Right, else left, else 0 for above: the first that no neighbour's token takes. */
function freeSide({ spots, camera }: Stage, at: Point): number {
  const near = [...spots.values()].filter(({ y }) => y < at.y + 20 && y > at.y - ELBOW_ROOM * 0.7);
  const isFree = (side: number) =>
    Math.abs(at.x + side * ELBOW_ROOM - camera.width / 2) < camera.width / 2 &&
    !near.some(({ x }) => (x - at.x) * side > 8 && (x - at.x) * side < ELBOW_ROOM + camera.tokenRadius);
  return [1, -1].find(isFree) ?? 0;
}

/** The newest is lowest, and pushes the older ones up. */
function paintColumn(context: Context, stage: Stage, unit: number, flashes: readonly ArenaFlash[]): void {
  const at = stage.spots.get(unit);
  if (!at) return;
  const side = freeSide(stage, at);
  const x = at.x + side * (radiusOf(stage, unit) * 1.45 + 5);
  const start = side === 0 ? at.y - radiusOf(stage, unit) - PLATE_HEIGHT : at.y + 6;
  let ceiling = Infinity;
  context.textAlign = side === 0 ? 'center' : side > 0 ? 'left' : 'right';
  for (const flash of flashes.slice(-MOST_NUMBERS_OF_A_UNIT).reverse()) {
    const age = ageOf(stage, flash.tick);
    const rise = stage.calm ? 0 : (1 - (1 - Math.min(1, age)) ** 2) * 22;
    const size = flash.kind === 'absorb' ? 10 : clamp(7 + Math.log10(1 + flash.amount) * 3, 10.5, 16);
    const y = Math.min(start - rise, ceiling);
    ceiling = y - LINE_HEIGHT;
    context.globalAlpha = clamp((1 - age) * 3, 0, 1);
    context.font = font(Math.round(size), 700);
    rimmedText(context, numberOf(flash), x, y, colorOfFlash(stage, flash), stage.ink.canvas);
  }
}

/** The latest few, each only where it hides no other. */
function paintCrowdNumbers(context: Context, stage: Stage): void {
  const labels = new Labels(context, stage.ink.canvas, stage.camera.width);
  context.font = font(10, 700);
  for (const flash of stage.frame.flashes.slice(-MOST_NUMBERS_IN_A_CROWD).reverse()) {
    const [at, text] = [stage.spots.get(flash.unit), numberOf(flash)];
    if (at && text) labels.write(text, colorOfFlash(stage, flash), { x: at.x, y: at.y - radiusOf(stage, flash.unit) });
  }
}

export function paintNumbers(context: Context, stage: Stage): void {
  if (stage.crowded) return paintCrowdNumbers(context, stage);
  const numbers = stage.frame.flashes.filter((flash) => numberOf(flash) !== '');
  for (const [unit, flashes] of groupBy(numbers, (flash) => flash.unit)) {
    paintColumn(context, stage, unit, withAbsorbsSummed(flashes));
  }
  context.textAlign = 'center';
  context.globalAlpha = 1;
}

function cueLabel(text: string): string {
  const name = text.slice(text.lastIndexOf('/') + 1);
  return name.length > LONGEST_CUE_LABEL ? `${name.slice(0, LONGEST_CUE_LABEL - 1)}…` : name;
}

export function labelCues(context: Context, stage: Stage, labels: Labels, plates: readonly Plate[]): void {
  const cues = stage.crowded ? [] : stage.frame.flashes.filter(({ kind }) => kind === 'cue' || kind === 'lastingCue');
  if (cues.length === 0) return;
  context.font = font(10.5, 600);
  for (const { unit, above, below } of plates) {
    const lines = [0, 1, 2, 3].flatMap((line) => [
      { x: below.x, y: below.y + line * (LINE_HEIGHT - 1) },
      { x: above.x, y: above.y - line * (LINE_HEIGHT - 1) },
    ]);
    for (const cue of cues.filter((flash) => flash.unit === unit.unit).slice(-MOST_CUES_OF_A_UNIT)) {
      context.globalAlpha = cue.kind === 'cue' ? clamp((1 - ageOf(stage, cue.tick)) * 3, 0, 1) : 1;
      labels.write(cueLabel(cue.text), colorOfFlash(stage, cue), ...lines);
    }
  }
  context.globalAlpha = 1;
}
