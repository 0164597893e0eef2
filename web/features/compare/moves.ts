/** What differs between two runs' figures. */
import type { RunFigure } from '#engine';

/** In the order that a designer would ask. */
const KINDS: readonly RunFigure['kind'][] = [
  'measure',
  'checks',
  'death',
  'dealt',
  'taken',
  'healed',
  'final',
  'casts',
  'failures',
  'uptime',
  'lowest',
  'highest',
];

/** Totals, which are 0 in a run that lacks them. */
const SUMS: readonly Figure['kind'][] = ['dealt', 'taken', 'healed', 'casts', 'failures', 'uptime'];

/** Indexes change from run to run, so its unit goes by name. */
export interface Figure extends Omit<RunFigure, 'unit'> {
  readonly key: string;
  readonly unit: string;
}

export function named(figures: readonly RunFigure[], nameOf: (unit: number | null) => string): Figure[] {
  return figures.map((figure) => {
    const unit = nameOf(figure.unit);
    return { ...figure, unit, key: [unit, figure.kind, figure.name].join('\n') };
  });
}

export interface Move extends Omit<Figure, 'value'> {
  /** Null where a run has no such figure, as when nobody died. */
  readonly before: number | null;
  readonly after: number | null;
}

export function movesBetween(pinned: readonly Figure[], present: readonly Figure[]): Move[] {
  const byKey = (figures: readonly Figure[]) => new Map(figures.map((figure) => [figure.key, figure]));
  const [before, after] = [byKey(pinned), byKey(present)];
  const moves = [...new Map([...after, ...before]).values()].map(({ key, unit, kind, name }): Move => {
    const missing = SUMS.includes(kind) ? 0 : null;
    return {
      key,
      unit,
      kind,
      name,
      before: before.get(key)?.value ?? missing,
      after: after.get(key)?.value ?? missing,
    };
  });
  const moved = moves.filter(({ before, after }) => before !== after);
  const finals = new Set(moved.filter(({ kind }) => kind === 'final').map(story));
  const isNews = (move: Move) => (move.kind !== 'lowest' && move.kind !== 'highest') || !finals.has(story(move));
  return moved.filter(isNews).sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

/** An extreme with the same story as the final value says nothing new. */
function story({ unit, name, before, after }: Move): string {
  return [unit, name, before, after].join('\n');
}
