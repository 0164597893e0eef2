/** A lesson holds three texts for each gap, and any of them may have a slip that an earlier release ran. */
import type { SourceFile, Upgrade } from '#engine';
import { setValue } from '../splice/operations.js';
import { word } from '../splice/path.js';
import { LESSON_FILE } from './carried.js';
import { readLesson, VERSION } from './format.js';
import { snippetsIn, withGaps, type Gap } from './gaps.js';

const VARIANTS = {
  Solution: () => undefined,
  Start: ({ start }: Gap) => start,
  Wrong: ({ wrong }: Gap) => wrong,
};

/** `upgrade` gives all of the files, as this does. Undefined unless they are a sound lesson of version 1. */
export async function upgradeLesson(
  files: readonly SourceFile[],
  upgrade: (files: readonly SourceFile[]) => Promise<Upgrade>,
): Promise<Upgrade | undefined> {
  const lesson = readLesson(files);
  if ('fault' in lesson || !lesson.isOld) return undefined;
  const { gaps, solution } = lesson;
  const solved = await upgrade(solution);
  const changes = new Map<string, Upgrade['changes'][number]>();
  let text = files.find(({ name }) => name === LESSON_FILE)?.text ?? '';
  for (const [field, choose] of Object.entries(VARIANTS)) {
    const after = field === 'Solution' ? solved : await upgrade(withGaps(solution, gaps, choose));
    for (const change of after.changes) changes.set(`${change.error.place?.file} ${change.error.message.text}`, change);
    for (const [index, snippet] of snippetsIn(after.files, solution, gaps, choose).entries()) {
      const isWritten = field !== 'Wrong' || gaps[index]?.wrong !== undefined;
      if (snippet !== undefined && isWritten)
        text = setValue(text, [word('Lesson'), word('Gaps'), index, word(field)], snippet) ?? text;
    }
  }
  if (changes.size === 0) return { files, changes: [] };
  text = setValue(text, [word('Lesson'), word('Version')], Number(VERSION)) ?? text;
  const byName = new Map([...solved.files, { name: LESSON_FILE, text }].map((file) => [file.name, file]));
  return { files: files.map((file) => byName.get(file.name) ?? file), changes: [...changes.values()] };
}
