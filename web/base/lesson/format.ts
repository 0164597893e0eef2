/** Reads a project's lesson.yaml. This is stored data, in links and drafts: every version must stay readable. */
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { SourceFile } from '#engine';
import { isSameWord } from '../splice/path.js';
import type { Language } from '../text/language.js';
import { LESSON_FILE } from './carried.js';
import { findLines, overlaps, withGaps, type Gap } from './gaps.js';
import { words } from './words.js';

/** Version 1 has the same fields, and differs in what its project may say. */
export const VERSION = '2';
const OLD_VERSION = '1';
const LANGUAGES: readonly Language[] = ['en', 'zh'];
const REQUIRED_PARTS = ['Title', 'Task'] as const;
export const PARTS = [...REQUIRED_PARTS, 'Text', 'Hint', 'Afterword', 'Unreal', 'EX-GAS'] as const;
/** Each gap costs its author two runs for every keystroke. */
const MOST_GAPS = 20;
/** A link is a stranger's text, and the page draws all of it at once. */
const LONGEST_TEXT = 10_000;
/** Room for every field at its longest. */
const LONGEST_FILE = 1_000_000;

/** A part that was left out is empty. */
export type Telling = Readonly<Record<(typeof PARTS)[number], string>>;

export interface Lesson {
  readonly isOld: boolean;
  readonly tellings: Partial<Record<Language, Telling>>;
  readonly gaps: readonly Gap[];
  /** The project without its lesson file, solved, and as the learner first sees it. */
  readonly solution: readonly SourceFile[];
  readonly start: readonly SourceFile[];
}

export interface LessonFault {
  readonly fault: string;
  /** In the lesson file, from 1. */
  readonly line: number;
}

class Fault extends Error {
  readonly offset: number;

  constructor(message: string, node: unknown) {
    super(message);
    this.offset = (isNode(node) ? node.range?.[0] : undefined) ?? 0;
  }
}

export function readLesson(files: readonly SourceFile[]): Lesson | LessonFault {
  const lineCounter = new LineCounter();
  const text = files.find(({ name }) => name === LESSON_FILE)?.text ?? '';
  if (text.length > LONGEST_FILE) return { fault: words.format.tooLong(LESSON_FILE, LONGEST_FILE), line: 1 };
  // The parser's own search for a key that is there twice is quadratic, and `fieldsOf` finds them too.
  const { contents, errors } = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, lineCounter });
  const lineAt = (offset: number) => Math.max(1, lineCounter.linePos(offset).line);
  if (errors[0]) return { fault: words.format.notYaml, line: lineAt(errors[0].pos[0]) };
  try {
    const { Lesson } = fieldsOf(contents, LESSON_FILE, ['Lesson'], ['Lesson']);
    return lessonFrom(
      Lesson,
      files.filter(({ name }) => name !== LESSON_FILE),
    );
  } catch (error) {
    if (error instanceof Fault) return { fault: error.message, line: lineAt(error.offset) };
    throw error;
  }
}

/** In the reader's language, or else in the one that it has. */
export function tellingOf({ tellings }: Lesson, language: Language): Telling {
  return tellings[language] ?? tellings.en ?? tellings.zh ?? tellingFrom({});
}

function lessonFrom(node: unknown, solution: readonly SourceFile[]): Lesson {
  const isOld = versionOf(node) === OLD_VERSION;
  const fields = fieldsOf(node, 'Lesson', ['Version', 'Gaps', ...LANGUAGES], ['Version', 'Gaps']);
  const told = LANGUAGES.filter((language) => language in fields);
  if (told.length === 0) throw new Fault(words.format.missing('Lesson', LANGUAGES.join(' / ')), node);
  const tellings = Object.fromEntries(
    told.map((language) => [language, tellingFrom(fieldsOf(fields[language], language, PARTS, REQUIRED_PARTS))]),
  );
  const gaps = gapsFrom(fields.Gaps, solution);
  return { isOld, tellings, gaps, solution, start: withGaps(solution, gaps, ({ start }) => start) };
}

/** Before anything else, since a newer version may have other fields. */
function versionOf(lesson: unknown): string {
  const node = isMap(lesson) ? lesson.items.find(({ key }) => isWord(key, 'Version'))?.value : undefined;
  const version = node ? textOf(node, 'Version') : VERSION;
  if (version !== VERSION && version !== OLD_VERSION) throw new Fault(words.format.version(version, VERSION), node);
  return version;
}

function tellingFrom(fields: Partial<Record<keyof Telling, unknown>>): Telling {
  return Object.fromEntries(PARTS.map((part) => [part, textOf(fields[part], part).trim()])) as Telling;
}

function gapsFrom(list: unknown, solution: readonly SourceFile[]): Gap[] {
  const nodes = isSeq(list) ? list.items : [];
  if (nodes.length === 0 || nodes.length > MOST_GAPS) throw new Fault(words.format.gaps(MOST_GAPS), list);
  const gaps: Gap[] = [];
  for (const node of nodes) {
    const fields = fieldsOf(node, 'Gaps', ['Solution', 'Start', 'Wrong'], ['Solution']);
    const [found, ...others] = findLines(solution, textOf(fields.Solution, 'Solution'));
    if (!found) throw new Fault(words.format.notFound, node);
    if (others.length > 0) throw new Fault(words.format.foundOften, node);
    if (gaps.some((gap) => overlaps(gap, found))) throw new Fault(words.format.overlap, node);
    const wrong = 'Wrong' in fields ? textOf(fields.Wrong, 'Wrong') : undefined;
    gaps.push({ ...found, start: textOf(fields.Start, 'Start'), wrong });
  }
  return gaps;
}

/** Like the language's own words, these match whatever their letter case, `_`, `-` or spaces. */
function isWord(key: unknown, word: string): boolean {
  return isScalar(key) && isSameWord(String(key.value), word);
}

function fieldsOf<Name extends string>(
  node: unknown,
  owner: string,
  names: readonly Name[],
  required: readonly NoInfer<Name>[],
): Partial<Record<Name, unknown>> {
  const fields: Partial<Record<Name, unknown>> = {};
  for (const { key, value } of isMap(node) ? node.items : []) {
    const name = names.find((candidate) => isWord(key, candidate));
    if (name === undefined) throw new Fault(words.format.unknown(owner, String(key), names.join(', ')), key);
    if (name in fields) throw new Fault(words.format.twice(name), key);
    fields[name] = value;
  }
  const missing = required.find((name) => !(name in fields));
  if (missing) throw new Fault(words.format.missing(owner, missing), node);
  return fields;
}

function textOf(node: unknown, name: string): string {
  if (node === undefined || node === null) return '';
  if (!isScalar(node) || typeof node.value !== 'string') throw new Fault(words.format.notText(name), node);
  if (node.value.length > LONGEST_TEXT) throw new Fault(words.format.tooLong(name, LONGEST_TEXT), node);
  return node.value;
}
