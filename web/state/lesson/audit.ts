/** Tests a lesson itself. Its author sees this while writing, and every lesson of the course must pass it. */
import type { SourceFile } from '#engine';
import type { Lesson } from '../../base/lesson/format.js';
import { withGaps } from '../../base/lesson/gaps.js';
import { isFixed, judge, type Play } from './judge.js';
import { targetsIn } from '../../base/lesson/prose.js';
import { resolveTarget } from '../../base/lesson/targets.js';
import { words } from '../../base/lesson/words.js';

export interface Finding {
  readonly passed: boolean;
  readonly claim: string;
  /** What to do about it. */
  readonly detail: string;
}

export async function audit(lesson: Lesson, play: Play): Promise<Finding[]> {
  const { solution, start, gaps } = lesson;
  const findings = [await solutionPasses(lesson, play), await fails(words.audit.start, start, lesson, play)];
  for (const [index, gap] of gaps.entries()) {
    const only = (text: string) => withGaps(solution, [gap], () => text);
    if (gaps.length > 1) findings.push(await fails(words.audit.gap(index + 1), only(gap.start), lesson, play));
    if (gap.wrong !== undefined)
      findings.push(await fails(words.audit.wrong(index + 1), only(gap.wrong), lesson, play));
  }
  return [...findings, ...(await namesFit(lesson, play))];
}

function finding(claim: string, detail: string): Finding {
  return { passed: detail === '', claim, detail };
}

async function solutionPasses(lesson: Lesson, play: Play): Promise<Finding> {
  const { passed, error, checks } = await judge(lesson, lesson.solution, play);
  const failed = checks.find((check) => !check.passed);
  return finding(words.audit.solution, passed ? '' : error || (failed?.text ?? words.audit.noChecks));
}

/** It must fail by a check: an answer that does not load would prove nothing about them. */
async function fails(claim: string, answer: readonly SourceFile[], lesson: Lesson, play: Play): Promise<Finding> {
  const { passed, error } = await judge(lesson, answer, play);
  return finding(claim, passed ? words.audit.passes : error);
}

async function namesFit(lesson: Lesson, play: Play): Promise<Finding[]> {
  const { info, run } = await play({ files: lesson.start, options: {} });
  if (!run) return [];
  const names = { units: run.summary.units, definitions: info.definitions };
  const parts = Object.values(lesson.tellings).flatMap((telling) => Object.values(telling));
  const lost = new Set(parts.flatMap(targetsIn).filter((target) => !resolveTarget(target, names)));
  const exposed = info.definitions.find(
    ({ kind, place }) => kind === 'scenario' && place && !isFixed(lesson, place.file),
  );
  return [
    finding(words.audit.fixed, exposed ? words.audit.exposed(exposed.name) : ''),
    finding(words.audit.pointers, lost.size > 0 ? words.audit.lost([...lost].join(', ')) : ''),
  ];
}
