/** The numbers that can be varied, and those that have been chosen. */
import type { Knob } from '#engine';
import type { Revision } from '../../../base/project/change.js';
import { linesIn } from '../../../base/project/lines-in.js';
import { followed } from './places.js';
import { ascending, rangeAround, type Range, type Scope } from './ranges.js';

export class Choices {
  knobs = $state.raw<readonly Knob[]>([]);
  /** The text that their places are in. */
  files = $state.raw<Revision>([]);
  readonly lineAt = $derived(linesIn(this.files));
  /** What is swept; the first is also what is solved for. One whose number has gone stays, in case that comes back. */
  ranges = $state<Range[]>([]);
  /** At which level they are played. Null is the toolbar's. */
  level = $state<number | 'every' | null>(null);
  /** The range for which a number is being chosen. */
  picking = $state<number | null>(null);
  /** Whether that is done in the dialog. */
  isBrowsing = $state(false);
  /** The range that is to take the focus back. */
  returning = $state<number | null>(null);

  learn(files: Revision, knobs: readonly Knob[]): void {
    for (const range of this.ranges) {
      const old = this.named(range.name);
      range.name = (old && followed(old, this, { files, knobs }))?.name ?? range.name;
    }
    [this.files, this.knobs] = [files, knobs];
    for (const [index, { name, scope }] of this.ranges.entries()) {
      const knob = this.named(name);
      if (knob && !this.scopesOf(knob).includes(scope)) this.ranges[index] = rangeAround(knob);
    }
    if (this.level !== null && !this.levelChoices.includes(this.level)) this.level = null;
  }

  named(wanted: string | undefined): Knob | undefined {
    return this.knobs.find(({ name }) => name === wanted);
  }

  listed(wanted: string): Knob[] {
    return wanted ? this.knobs.filter(({ list }) => list === wanted) : [];
  }

  /** A knob by its own name, or all of a list by the list's. */
  meantBy(wanted: string): Knob[] {
    return this.knobs.filter(({ name, list }) => name === wanted || list === wanted);
  }

  /** The numbers that a range changes. */
  variedBy(range: Range | undefined): Knob[] {
    const knob = this.named(range?.name);
    if (!knob) return [];
    return range?.scope === 'one' ? [knob] : this.listed(knob.list);
  }

  scopesOf(knob: Knob | undefined): Scope[] {
    const knobs = this.listed(knob?.list ?? '');
    if (knobs.length === 0) return ['one'];
    return levelsOf(knobs).length === knobs.length ? ['one', 'factor', 'each'] : ['one', 'factor'];
  }

  /** Those of the first range's list, or else all that any list has. */
  get levels(): number[] {
    const own = levelsOf(this.listed(this.named(this.ranges[0]?.name)?.list ?? ''));
    return own.length > 0 ? own : levelsOf(this.knobs);
  }

  /** None where the level itself is varied. One level's number says nothing of the others. */
  get levelChoices(): (number | 'every')[] {
    const [first] = this.ranges;
    const knob = this.named(first?.name);
    if (!knob || knob.kind === 'level' || knob.kind === 'unitLevel') return [];
    const { levels } = this;
    return levels.length < 2 || (first?.scope === 'one' && knob.level !== null) ? levels : [...levels, 'every'];
  }

  /** For a study that cannot be of every level. */
  get oneLevel(): number | null {
    return this.level === 'every' ? null : this.level;
  }

  choose(index: number, knob: Knob, scope: Scope = 'one'): void {
    this.ranges[index] = rangeAround(knob, knob.list ? scope : 'one');
    if (index === 0) this.level = this.#levelFor(knob, scope);
  }

  pick(index: number, isBrowsing: boolean): void {
    [this.picking, this.isBrowsing] = [index, isBrowsing];
  }

  /** Ends the picking with this number. */
  take(knob: Knob, scope?: Scope): void {
    this.choose(this.picking ?? 0, knob, scope);
    this.stopPicking();
  }

  stopPicking(): void {
    [this.returning, this.picking, this.isBrowsing] = [this.picking ?? this.returning, null, false];
  }

  /** One level's number does nothing unless somebody is of that level. */
  #levelFor({ level }: Knob, scope: Scope): number | 'every' | null {
    if (level === null) return null;
    if (scope !== 'one') return this.levelChoices.includes('every') ? 'every' : null;
    const units = this.knobs.filter(({ kind }) => kind === 'unitLevel');
    return units.every(({ value }) => value === level) ? null : level;
  }
}

function levelsOf(knobs: readonly Knob[]): number[] {
  return ascending(knobs.flatMap(({ level }) => level ?? []));
}
