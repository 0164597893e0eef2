/** A kit's numbers as a grid: a series for each list, wherever it is written, and a step for each level. */
import type { Knob, Override, TextEdit } from '#engine';
import { groupBy } from '../../../base/group-by.js';
import type { Revision } from '../../../base/project/change.js';
import { numberText } from '../../../base/project/csv-field.js';
import { withEdits } from '../../../base/splice/text-edits.js';
import type { Content, Direction, Entry, Grid, Head, Spot } from '../grid.js';
import { words } from '../words.js';

export interface KitEngine {
  editsFor(overrides: readonly Override[]): Promise<readonly TextEdit[]>;
  /** Reads what was typed. */
  contentOf(text: string): Promise<Content>;
}

interface Series {
  readonly head: Head;
  readonly knobs: ReadonlyMap<number | null, Knob>;
}

/** `Lance.MainActions[1].Damage.Amount` is Lance's `Damage.Amount`, unless it has another of that name. */
function labelOf(list: string, owner: string, siblings: readonly string[]): string {
  const within = (name: string) => name.slice(`.${name}`.indexOf(`.${owner}.`) + owner.length + 1);
  const short = (name: string) => within(name).replace(/^.*\]\./, '');
  const isTaken = siblings.some((other) => other !== list && short(other) === short(list));
  return (isTaken ? within(list).replace(/^MainActions/, '') : short(list)) || list;
}

function seriesOf(knobs: readonly Knob[]): Series[] {
  return [...groupBy(knobs, ({ owner }) => owner)].flatMap(([owner, owned]) => {
    const lists = groupBy(owned, ({ list }) => list);
    return [...lists].map(([list, own]) => ({
      head: { owner, label: labelOf(list, owner, [...lists.keys()]) },
      knobs: new Map(own.map((knob) => [knob.level, knob])),
    }));
  });
}

function cellOf({ place, value, isPercentage }: Knob) {
  return place ? { place, value, isPercentage, text: numberText(value, isPercentage) } : undefined;
}

export function kitGrid(files: Revision, all: readonly Knob[], direction: Direction, engine: KitEngine): Grid {
  const byLevel = all.filter(({ level, place }) => level !== null && place !== null);
  const series = seriesOf(byLevel);
  const levels = [...new Set(byLevel.flatMap(({ level }) => level ?? []))].sort((a, b) => a - b);
  const isAcross = direction === 'across';
  const knobs = isAcross
    ? series.map((each) => levels.map((level) => each.knobs.get(level)))
    : levels.map((level) => series.map((each) => each.knobs.get(level)));
  const knobAt = ({ row, column }: Spot) => knobs[row]?.[column];
  const seriesHead = (index: number) => series[index]?.head ?? { label: '' };
  const levelHead = (index: number) => ({ label: words.level(levels[index] ?? 0) });

  async function overrideOf(entry: Entry): Promise<Override> {
    const name = knobAt(entry)?.name;
    if (name === undefined) throw new Error(words.notWritten);
    const { value, isPercentage } = entry.value === null ? await engine.contentOf(entry.text) : entry;
    if (value === null) throw new Error(words.notNumber(entry.text));
    return { name, value, spelling: isPercentage ? 'percentage' : 'plain' };
  }

  return {
    files,
    rows: knobs.map((row) => row.map((knob) => knob && cellOf(knob))),
    width: knobs[0]?.length ?? 0,
    headerRow: null,
    keyColumn: null,
    decimalMark: '.',
    direction,
    levels,
    rowHead: isAcross ? seriesHead : levelHead,
    columnHead: isAcross ? levelHead : seriesHead,
    nameAt: (spot) => knobAt(spot)?.name ?? '',
    async write(entries) {
      const filled = entries.filter(({ text, value }) => value !== null || text.trim() !== '');
      if (filled.length === 0 && entries.length > 0) throw new Error(words.neverBlank);
      // A block may reach over levels that a list does not have.
      const landing = filled.some(knobAt) ? filled.filter(knobAt) : filled;
      return withEdits(files, await engine.editsFor(await Promise.all(landing.map(overrideOf))));
    },
  };
}
