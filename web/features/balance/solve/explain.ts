/** A solution in words. */
import type { Knob } from '#engine';
import { describeOverrides, overrideOf } from '../../../base/link/overrides.js';
import { language } from '../../../base/text/language.js';
import { spellAll } from '../knobs/ranges.js';
import { knobWords } from '../knobs/words.js';
import { formatterOf, intervalOf, labelOf, measureIn } from '../measures/measures.js';
import { judgeOf, outcomesOf, type Finding, type SolveQuestion, type Trial } from './solve.js';
import { solveWords as words } from './words.js';

export interface Explanation {
  /** What was found, as it would be set. */
  readonly setting: string;
  readonly sentences: readonly string[];
  /** Whether it hits the target, at every level that was played. */
  readonly isHit: boolean;
}

const LIST = new Intl.ListFormat(language);
const levelsOf = (trials: readonly Trial[]) => LIST.format(trials.map(({ level }) => knobWords.levels.one(level ?? 0)));

function sentenceOn(finding: Finding, { measure, target }: SolveQuestion, setting: string): string {
  const [label, format] = [labelOf(measure), formatterOf(measure)];
  const { state, mean } = finding.step;
  if (state === 'outOfRange') return words.nearest(setting, format(mean));
  if (state === 'jumps') return words.jumps(label, format(target), format(mean));
  const [only, ...others] = outcomesOf([finding]);
  if (!only || others.length > 0) return words.overLevels(label, format(mean));
  return words.found(label, format(mean), intervalOf(measureIn(only.summary, measure.name), format));
}

/** `knobs` are as the answer sets them. */
export function explain(question: SolveQuestion, findings: readonly Finding[], knobs: readonly Knob[]): Explanation {
  const outcomes = outcomesOf(findings);
  const judge = judgeOf(question, findings);
  const off = outcomes.filter((outcome) => judge(outcome) !== 'on');
  const byLevel = off.length > 0 ? words.someOff(levelsOf(off)) : words.allOn;
  const [first, second] = findings;
  if (first && !second) {
    const setting = describeOverrides([overrideOf(first.search, first.step.value)]);
    const sentence = sentenceOn(first, question, setting);
    if (outcomes.length === 1 || first.step.state === 'outOfRange')
      return { setting, sentences: [sentence], isHit: first.step.state === 'found' };
    return { setting, sentences: [sentence, byLevel], isHit: off.length === 0 };
  }
  const unsolved = outcomesOf(findings.filter(({ step }) => step.state === 'outOfRange'));
  return {
    setting: `${knobs[0]?.list ?? ''} = ${spellAll(knobs)}`,
    sentences: [byLevel, ...(unsolved.length > 0 ? [words.unsolved(levelsOf(unsolved))] : [])],
    isHit: off.length === 0,
  };
}
