/** What differs between two runs' figures. */

/** In the order that a designer would ask. */
const KINDS = [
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
] as const;

/** Totals, which are 0 in a run that lacks them. */
const SUMS: readonly Figure['kind'][] = ['dealt', 'taken', 'healed', 'casts', 'failures', 'uptime'];
/** Under half of the engine's smallest step: only the error of adding floats. */
const NOISE = 4e-7;

export interface Figure {
  readonly key: string;
  readonly unit: string;
  readonly kind: (typeof KINDS)[number];
  readonly name: string;
  readonly value: number;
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
  const moved = moves.filter(hasMoved);
  const finals = new Set(moved.filter(({ kind }) => kind === 'final').map(story));
  const isNews = (move: Move) => (move.kind !== 'lowest' && move.kind !== 'highest') || !finals.has(story(move));
  return moved.filter(isNews).sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

function hasMoved({ before, after }: Move): boolean {
  return before === null || after === null || Math.abs(after - before) > NOISE;
}

/** An extreme with the same story as the final value says nothing new. */
function story({ unit, name, before, after }: Move): string {
  return [unit, name, before, after].join('\n');
}
