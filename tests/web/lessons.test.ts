/** Every lesson of the course, judged by the real engine, through the code that the page uses. */
import { describe, expect, test } from 'vitest';
import { changesBetween, loadEngine, type SourceFile } from '#engine';
import { Host } from '../../web/engine/worker/host.js';
import { audit } from '../../web/state/lesson/audit.js';
import { COURSE, PART_TWO, withPresentWords } from '../../web/features/learn/course.js';
import { COURSE_START } from '../../web/features/learn/entry-words.js';
import { PARTS, readLesson, tellingOf, type Lesson } from '../../web/base/lesson/format.js';
import { withGaps } from '../../web/base/lesson/gaps.js';
import { judge, type Play } from '../../web/state/lesson/judge.js';
import { parseProse, targetsIn } from '../../web/base/lesson/prose.js';
import { templateFiles } from '../../web/features/learn/template.js';
import { chinese } from '../../web/features/learn/words.zh.js';

const host = new Host(loadEngine());
let loaded: readonly SourceFile[] = [];

const play: Play = async (recipe) => {
  void host.load(changesBetween(loaded, (loaded = recipe.files)));
  const run = await host.run(1, recipe.options);
  host.release(1);
  if (run === undefined) throw new Error('The run was cancelled.');
  return { info: await host.inspect(recipe.files), run };
};

function lessonIn(files: readonly SourceFile[]): Lesson {
  const lesson = readLesson(files);
  if ('fault' in lesson) throw new Error(`Line ${lesson.line}: ${lesson.fault}`);
  return lesson;
}

function edited(files: readonly SourceFile[], file: string, edit: (text: string) => string): SourceFile[] {
  return files.map(({ name, text }) => ({ name, text: name === file ? edit(text) : text }));
}

async function complaintsAbout(files: readonly SourceFile[]): Promise<string[]> {
  const findings = await audit(lessonIn(files), play);
  return findings.filter(({ passed }) => !passed).map(({ claim, detail }) => `${claim} ${detail}`);
}

/** Links name these, so none may be renamed or dropped. */
const IDS = `who-does-what base-and-current durations combining-modifiers tags immunity-and-cleansing
  applied-is-not-active periods stacking overflow-and-expiry snapshot-or-track set-by-caller cost-and-cooldown
  cancel-and-block cues sequences-and-timelines targets-and-projectiles events-and-granted-abilities seeds-and-replay
  a-broken-hero meta-attributes execution-calculations magnitude-calculations specs-and-context tasks-and-input
  instancing channels latency prediction a-misprediction`.split(/\s+/);

const TAUGHT_WARNINGS: Partial<Record<string, string[]>> = {
  'targets-and-projectiles': ['SearchUnread'],
  'tasks-and-input': ['NeverHearsRelease', 'NeverHearsRelease'],
};

test('the course has its lessons, in order', () => {
  expect(COURSE.map(({ id }) => id)).toEqual(IDS);
  expect(COURSE[0]?.id).toBe(COURSE_START);
  expect(PART_TWO).toBe(20);
});

test('a stored attempt gets its lesson’s mended words, unless it was begun on another project', () => {
  const now = COURSE[0] ?? { id: '', files: [] };
  const begunWithOther = (file: string) => ({ ...now, files: edited(now.files, file, (text) => `${text}# Old\n`) });
  expect(withPresentWords(begunWithOther('lesson.yaml'))).toBe(now);
  for (const kept of [begunWithOther('main.yaml'), { ...now, id: '' }]) expect(withPresentWords(kept)).toBe(kept);
});

describe.each(COURSE)('$id', ({ id, files }) => {
  const lesson = lessonIn(files);
  const failsByACheck = { passed: false, loaded: true, error: '' };

  test('the solution passes', async () => {
    expect(await judge(lesson, lesson.solution, play)).toMatchObject({ passed: true });
  });

  test('the start loads with no warning but of the fault that it teaches, and fails', async () => {
    const { diagnostics } = (await play({ files: lesson.start, options: {} })).info;
    expect(diagnostics.map(({ message }) => message.code)).toEqual(TAUGHT_WARNINGS[id] ?? []);
    expect(await judge(lesson, lesson.start, play)).toMatchObject(failsByACheck);
  });

  test.each(['en', 'zh'] as const)('in %s, each field and action that its task needs has been shown', (language) => {
    const earlier = COURSE.slice(0, IDS.indexOf(id)).flatMap((each) => lessonIn(each.files).solution);
    const { Text, Task } = tellingOf(lesson, language);
    const shown = [Text, Task, ...[...lesson.start, ...earlier].map(({ text }) => text)].join('\n');
    const needed = lesson.solution.flatMap(({ text }) => text.match(/\b[A-Z]\w+(?=:)/g) ?? []);
    expect(needed.filter((word) => !new RegExp(`\\b${word}\\b`).test(shown))).toEqual([]);
  });

  test('it has a wrong answer, and each one fails', async () => {
    const gaps = lesson.gaps.filter(({ wrong }) => wrong !== undefined);
    expect(gaps).not.toEqual([]);
    for (const gap of gaps) {
      const answer = withGaps(lesson.solution, [gap], ({ wrong }) => wrong);
      expect(await judge(lesson, answer, play)).toMatchObject(failsByACheck);
    }
  });

  test('editing its scenario does not pass it', async () => {
    const easy = 'Scenarios:\n  Easy:\n    Units: {hero: {}}\n    Expect: [{That: $hero.alive}]\n';
    const rewritten = edited(lesson.start, 'scenario.yaml', (text) => text.replace(/^Scenarios:[^]*/m, easy));
    expect((await play({ files: rewritten, options: {} })).run?.summary.passed).toBe(true);
    const deleted = lesson.start.filter(({ name }) => name !== 'scenario.yaml');
    const renamed = rewritten.map((file) => (file.name === 'scenario.yaml' ? { ...file, name: 'a.yaml' } : file));
    for (const answer of [rewritten, deleted, renamed, edited(deleted, 'main.yaml', (text) => text + easy)]) {
      expect(await judge(lesson, answer, play)).toMatchObject({ passed: false });
    }
  });

  test('its author would see no complaint', async () => {
    expect(await complaintsAbout(files)).toEqual([]);
  });

  test.each(PARTS)('both languages have its %s, with the same paragraphs and pointers', (part) => {
    const [en = '', zh = ''] = [lesson.tellings.en?.[part], lesson.tellings.zh?.[part]];
    expect(en).toMatch(/^[^\p{Script=Han}]+$/u);
    expect(zh).toMatch(/\p{Script=Han}/u);
    expect(parseProse(zh)).toHaveLength(parseProse(en).length);
    expect(targetsIn(zh).sort()).toEqual(targetsIn(en).sort());
  });
});

describe('a teacher’s lesson', () => {
  const template = templateFiles();
  const withLesson = (from: string | RegExp, to: string) =>
    edited(template, 'lesson.yaml', (text) => text.replace(from, to));

  test('the template is sound, in both languages', async () => {
    expect(await complaintsAbout(template)).toEqual([]);
    expect(await complaintsAbout(edited(template, 'lesson.yaml', () => chinese.template.lesson))).toEqual([]);
  });

  test('one language serves readers of the other', () => {
    expect(tellingOf(lessonIn(template), 'zh').Title).toBe('A longer rage');
  });

  test('files with Windows line ends are not taken for edits, and are judged alike', async () => {
    const files = template.map(({ name, text }) => ({ name, text: text.replaceAll('\n', '\r\n') }));
    expect(lessonIn(files).start[1]).toEqual(files[2]);
    expect(await complaintsAbout(files)).toEqual([]);
  });

  test.each([
    ['a start that passes', withLesson('"Duration: 1"', '"Duration: 3s"'), /The start runs, and fails\. It passes/],
    ['a start that does not load', withLesson('"Duration: 1"', '"Duraton: 1"'), /The start .* no field Duraton/],
    ['a wrong answer that passes', withLesson('Infinite', '2.95'), /wrong answer to gap 1 .* It passes/],
    ['a pointer to nothing', withLesson('[Rage],', '[Fury],'), /The start has no Fury/],
    ['a solution that fails', edited(template, 'main.yaml', (text) => text.replace('50', '5')), /ATK == 150/],
    ['no checks', edited(template, 'scenario.yaml', (text) => text.replace(/ +Expect[^]*/, '')), /Nothing is checked/],
    ['a gap in its scenario', withLesson('"Duration: 3"', '"Duration: 5"'), /Test is in a file with a gap/],
  ])('its author is told of %s', async (_, files, complaint) => {
    expect(await complaintsAbout(files)).toContainEqual(expect.stringMatching(complaint));
  });

  test.each([
    ['a newer version', withLesson('Version: 2', 'Version: 3\n  Quiz: yes'), 5, /of version 3/],
    ['no version', withLesson('Version: 2', ''), 6, /Lesson needs Version/],
    ['an unknown field', withLesson('Hint:', 'Clue:'), 19, /en has no field Clue\. Choose from: Title/],
    ['a field in two spellings', withLesson('Hint:', 'task:'), 19, /Task is written twice/],
    ['no task', withLesson(/Task:.*/, ''), 14, /en needs Task/],
    ['no language', withLesson(/ {2}en:[^]*/, ''), 5, /needs en \/ zh/],
    ['a list for text', withLesson(/Task:.*/, 'Task: [Rage]'), 18, /Task takes text/],
    ['lines that are nowhere', withLesson('"Duration: 3"', '"Duration: 4"'), 8, /No file has the lines/],
    ['lines that are twice', [...template, { name: 'b.yaml', text: 'Duration: 3' }], 8, /more than one place/],
    ['a text past the limit', withLesson(/Task:.*/, `Task: ${'a'.repeat(10_001)}`), 18, /at most 10000 characters/],
    ['nesting without end', withLesson(/Task:.*/, `Task: ${'['.repeat(20_000)}`), 18, /not valid YAML/],
    ['gaps that overlap', withLesson('  en:', '    - Solution: "Duration: 3"\n  en:'), 13, /shares a line/],
    ['broken YAML', withLesson('  en:', ' en:'), 13, /not valid YAML/],
    ['nothing in it', withLesson(/[^]*/, ''), 1, /needs Lesson/],
  ])('a lesson file with %s is refused, at its line', (_, files, line, fault) => {
    expect(readLesson(files)).toEqual({ line, fault: expect.stringMatching(fault) as string });
  });
});

describe('a lesson’s text', () => {
  test('has paragraphs, code, emphasis and pointers', () => {
    expect(parseProse('A `[1, 2]` **b**\nc [Rage]\n\n[his attack](knight.ATK@2)')).toEqual([
      [
        { kind: 'plain', text: 'A ' },
        { kind: 'code', text: '[1, 2]' },
        { kind: 'plain', text: ' ' },
        { kind: 'strong', text: 'b' },
        { kind: 'plain', text: ' c ' },
        { kind: 'pointer', text: 'Rage', target: 'Rage' },
      ],
      [{ kind: 'pointer', text: 'his attack', target: 'knight.ATK@2' }],
    ]);
  });

  test('joins lines of Chinese without a space', () => {
    expect(parseProse('单位，\n技能')).toEqual([[{ kind: 'plain', text: '单位，技能' }]]);
  });
});
