import type { SourceFile } from '#engine';
import { hasLessonFile } from '../../base/lesson/carried.js';
import { readLesson } from '../../base/lesson/format.js';
import type { RunChoices } from '../../base/link/link.js';
import { t } from '../../base/text/index.js';
import { audit } from '../../state/lesson/audit.js';
import type { Play } from '../../state/lesson/judge.js';
import { words } from './words.js';

/** What whoever gets these files will run into; empty if nothing. */
export async function faultIn(files: readonly SourceFile[], options: RunChoices, play: Play): Promise<string> {
  if (hasLessonFile(files)) {
    const lesson = readLesson(files);
    if ('fault' in lesson) return words.faultyLesson(lesson.fault);
    const failed = (await audit(lesson, play)).find(({ passed }) => !passed);
    return failed ? words.faultyLesson(`“${failed.claim}” ${failed.detail}`) : '';
  }
  const { info, run } = await play({ files, options });
  const error = [...info.diagnostics, ...(run?.summary.diagnostics ?? [])].find(({ severity }) => severity === 'error');
  if (!error) return '';
  const place = error.place ? `${t.place(error.place.file, error.place.line)}: ` : '';
  return (info.ok ? words.hasRunErrors : words.hasErrors)(place + error.message.text);
}
