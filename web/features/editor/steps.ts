/** What ties an edit into CodeMirror's history: a drag is one step, and a step may reach into other files. */
import { history, invertedEffects, isolateHistory } from '@codemirror/commands';
import { Annotation, StateEffect, Transaction } from '@codemirror/state';

/** Texts by file name; undefined where there is no such file. */
export type Texts = ReadonlyMap<string, string | undefined>;

export interface ProjectStep {
  readonly before: Texts;
  readonly after: Texts;
}

export const projectStep = StateEffect.define<ProjectStep>();

const continuation = Annotation.define<true>();
const gestureStarts = new WeakMap<object, number>();

/** For an edit that is an undo step of its own, or part of the one that its gesture began. */
export function stepAnnotations(gesture?: object): Annotation<unknown>[] {
  if (!gesture) return [isolateHistory.of('full')];
  const start = gestureStarts.get(gesture);
  if (start !== undefined) return [Transaction.time.of(start), continuation.of(true)];
  const now = Date.now();
  gestureStarts.set(gesture, now);
  return [Transaction.time.of(now), isolateHistory.of('before')];
}

export function stepsIn({ effects }: Transaction): ProjectStep[] {
  return effects.flatMap((effect) => (effect.is(projectStep) ? effect.value : []));
}

export const sharedHistory = [
  history({ joinToEvent: (transaction, isAdjacent) => transaction.annotation(continuation) ?? isAdjacent }),
  invertedEffects.of((transaction) =>
    stepsIn(transaction).map(({ before, after }) => projectStep.of({ before: after, after: before })),
  ),
];
