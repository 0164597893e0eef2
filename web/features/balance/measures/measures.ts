/** How measures are named and written for people. */
import type { BatchSummary, MeasureKind, MeasureSummary, Statistics } from '#engine';
import { language } from '../../../base/text/language.js';
import { words } from '../words.js';

// prettier-ignore
const NEVER_HAPPENED: Statistics = {
  mean: 0, stdDev: 0, low: 0, high: 0, min: 0, p5: 0, p25: 0, p50: 0, p75: 0, p95: 0, max: 0,
  minSeed: 0, medianSeed: 0, maxSeed: 0, histogram: [],
};

const IN_SECONDS: readonly MeasureKind[] = ['timeToKill', 'timeAlive', 'starved', 'timeDisabled'];
const UNWANTED: readonly MeasureKind[] = [
  'timeToKill',
  'undecided',
  'failed',
  'cancels',
  'starved',
  'timeDisabled',
  'misses',
];

const FIGURES = new Intl.NumberFormat(language, {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 1,
  roundingPriority: 'morePrecision',
});
const WHOLE = new Intl.NumberFormat(language, { maximumFractionDigits: 0 });
const PERCENT = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 1 });

export const count = (value: number) => WHOLE.format(value);

export function measureIn(summary: BatchSummary, name: string): Statistics {
  return summary.measures.find((measure) => measure.name === name)?.statistics ?? NEVER_HAPPENED;
}

export const undecidedIn = (summary: BatchSummary) =>
  summary.measures.find(({ kind }) => kind === 'undecided')?.statistics.mean ?? 0;

/** The one to show until another is chosen. */
export function headlineOf(measures: readonly MeasureSummary[]): MeasureSummary | undefined {
  const first = (wanted: MeasureSummary['kind']) => measures.find(({ kind }) => kind === wanted);
  const anyoneFalls = (first('undecided')?.statistics.mean ?? 1) < 1;
  return (anyoneFalls ? first('timeToKill') : undefined) ?? first('own') ?? first('dps') ?? measures[0];
}

export function labelOf(measure: MeasureSummary): string {
  if (measure.kind === 'own') return measure.name;
  const { owner, subject, reason } = measure;
  return [owner, words.kinds[measure.kind], subject, reason].filter(Boolean).join(' · ');
}

export function figure(value: number): string {
  return (Math.abs(value) >= 1_000 ? WHOLE : FIGURES).format(value).replace('-', '−');
}

export const percent = (share: number) => PERCENT.format(share).replace('-', '−');

export const leadOf = (share: number) => (share > 0 ? `+${percent(share)}` : percent(share));
export const seconds = (value: number) => words.seconds(figure(value));

/** An amount of the measure, such as a change or a spread, with its unit. */
export function sizeFormatterOf({ kind, isShare }: MeasureSummary): (value: number) => string {
  if (isShare) return percent;
  return IN_SECONDS.includes(kind) ? seconds : figure;
}

/** A value of it. A lead always has its sign. */
export const formatterOf = (measure: MeasureSummary) => (measure.kind === 'lead' ? leadOf : sizeFormatterOf(measure));

export function intervalOf({ low, high }: Pick<Statistics, 'low' | 'high'>, format: (value: number) => string): string {
  return words.outcome.interval(format(low), format(high));
}

export const isYesOrNo = ({ kind, isShare }: MeasureSummary) => isShare && kind !== 'uptime' && kind !== 'lead';

/**
 * What to call the lowest run and the highest, for whoever does it. A scenario's own measure is taken to be something that
 * one wants more of. To spend much is neither good nor bad.
 */
export function extremesOf({ kind }: MeasureSummary): [lowest: string, highest: string] {
  const { worst, best, least, most } = words.spread;
  if (kind === 'spent') return [least, most];
  return UNWANTED.includes(kind) ? [best, worst] : [worst, best];
}
