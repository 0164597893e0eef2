/** A draft's one history. A step holds only what differs, so it is small enough to be stored with the draft. */
import type { RunChoices } from '../../base/link/link.js';
import { applyChange, changeBetween, isEmpty, type Revision } from '../../base/project/change.js';
import type { Step, Steps } from '../../base/storage/drafts.js';

const MOST_STEPS = 1_000;
/** They are written again with every keystroke. */
const MOST_STORED = { steps: 100, characters: 200_000 };

export type Direction = keyof Steps;

export interface Snapshot {
  readonly files: Revision;
  readonly title: string;
  /** A step has only those that changed along with the text. */
  readonly options: RunChoices;
}

export class History {
  readonly #steps: Record<Direction, Step[]>;
  /** What the last step was made by, and started from. */
  #gesture: { token: object; start: Snapshot; selection: Step['selection']; hasStep: boolean } | undefined;

  constructor({ undo, redo }: Steps = { undo: [], redo: [] }) {
    this.#steps = { undo: [...undo], redo: [...redo] };
  }

  has(direction: Direction): boolean {
    return this.#steps[direction].length > 0;
  }

  /** Changes in a row with the same `token` make one step. */
  record(before: Snapshot, after: Snapshot, token: object = {}, selection?: Step['selection']): void {
    const { undo } = this.#steps;
    if (this.#gesture?.token !== token) this.#gesture = { token, start: before, selection, hasStep: false };
    const gesture = this.#gesture;
    if (gesture.hasStep) undo.pop();
    const step = stepBetween(after, gesture.start);
    gesture.hasStep = !isEmpty(step) || step.title !== undefined;
    if (gesture.hasStep) undo.push({ ...step, selection: gesture.selection });
    if (undo.length > MOST_STEPS) undo.shift();
    this.#steps.redo = [];
  }

  /** Undefined if there is no step that way. */
  travel(direction: Direction, now: Snapshot): (Snapshot & Pick<Step, 'selection'>) | undefined {
    const step = this.#steps[direction].pop();
    if (!step) return undefined;
    this.#gesture = undefined;
    const { title = now.title, options = {}, selection } = step;
    const then = { files: applyChange(now.files, step), title, options };
    const back = stepBetween(then, { ...now, options: replacedBy(options, now.options) });
    this.#steps[direction === 'undo' ? 'redo' : 'undo'].push(back);
    return { ...then, selection };
  }

  toStore(): Steps {
    return { undo: nearest(this.#steps.undo), redo: nearest(this.#steps.redo) };
  }
}

/** What `options` have for each choice that `changes` make. */
export function replacedBy(changes: RunChoices, options: RunChoices): RunChoices {
  return Object.fromEntries(Object.keys(changes).map((key) => [key, options[key as keyof RunChoices]]));
}

function stepBetween(from: Snapshot, to: Snapshot): Step {
  const title = from.title === to.title ? undefined : to.title;
  // The copy lets go of the whole text that each splice was cut from.
  return { ...structuredClone(changeBetween(from.files, to.files)), title, options: to.options };
}

function nearest(steps: readonly Step[]): Step[] {
  let room = MOST_STORED.characters;
  const last = steps.slice(-MOST_STORED.steps);
  return last.slice(last.findLastIndex((step) => (room -= sizeOf(step)) < 0) + 1);
}

function sizeOf({ splices, names = [] }: Step): number {
  return [...names, ...splices.map(({ insert }) => insert)].reduce((sum, { length }) => sum + length, 0);
}
