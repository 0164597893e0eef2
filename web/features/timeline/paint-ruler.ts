/** The time ruler, with the scenario's checks on it. */
import { Check, X } from 'lucide';
import type { Expectation } from '#engine';
import { circle, drawIcon, font, wash, type Context } from '../../base/look/paint.js';
import { t } from '../../base/text/index.js';
import { roundStep } from '../../base/math.js';
import type { Layer, Scene } from './scene.js';

export const RULER_HEIGHT = 24;
const LEAST_LABEL_GAP = 56;
const CHECK_RADIUS = 5.5;

/** The round times in view, in seconds. */
export function gridTimes({ run, scale }: Layer): number[] {
  const step = roundStep(run.seconds(LEAST_LABEL_GAP / scale.perTick));
  const first = Math.max(0, Math.ceil(run.seconds(scale.tick(0)) / step));
  const last = Math.floor(run.seconds(scale.tick(scale.width)) / step);
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => (first + index) * step);
}

export function checksNear({ run, scale }: Layer, x: number): Expectation[] {
  return run.summary.expectations.filter(({ tick }) => Math.abs(scale.x(tick) - x) <= CHECK_RADIUS + 1);
}

export function paintRuler(context: Context, scene: Scene): void {
  const { run, scale, ink } = scene;
  context.font = font(10.5);
  context.textBaseline = 'middle';
  for (const seconds of gridTimes(scene)) {
    const x = Math.round(scale.x(seconds * run.summary.tickRate));
    const label = t.shortSeconds(seconds);
    const width = context.measureText(label).width;
    context.fillStyle = ink.line;
    context.fillRect(x, RULER_HEIGHT - 8, 1, 8);
    context.fillStyle = ink.muted;
    context.fillText(label, Math.max(2, Math.min(x - width / 2, scale.width - width - 2)), 8);
  }
  // Failures go last, so that a pass at the same moment cannot hide one.
  for (const passed of [true, false]) {
    const ticks = run.summary.expectations.filter((check) => check.passed === passed).map(({ tick }) => tick);
    for (const x of new Set(ticks.map((tick) => Math.round(scale.x(tick))))) {
      circle(context, x, RULER_HEIGHT - CHECK_RADIUS, CHECK_RADIUS);
      wash(context, passed ? ink.good : ink.bad, 1);
      drawIcon(context, passed ? Check : X, x, RULER_HEIGHT - CHECK_RADIUS, 9, ink.panel);
    }
  }
}
