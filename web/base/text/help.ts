/** The help on the language's fields, actions and functions. The engine has it in English, which is the key here. */
import { language } from './language.js';

export type HelpCatalogue = Readonly<Partial<Record<string, string>>>;

/** The engine may follow it with a message, such as the field's default, which is in Chinese already. */
const ENGLISH_START = /^[^\p{Script=Han}]*\./u;

/** Undefined for a reader of English. */
export async function loadHelp(): Promise<HelpCatalogue | undefined> {
  return language === 'zh' ? (await import('./help.zh.json').catch(() => undefined))?.default : undefined;
}

/** An answer of the engine's, with every `help` in it in the reader's language. Users' descriptions stay as they are. */
export async function withHelpTranslated<Answer>(answer: Answer): Promise<Answer> {
  const catalogue = await loadHelp();
  return catalogue ? (translate(answer, catalogue) as Answer) : answer;
}

function translate(value: unknown, catalogue: HelpCatalogue): unknown {
  if (Array.isArray(value)) return value.map((item) => translate(item, catalogue));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, entry]: [string, unknown]) =>
    key === 'help' && typeof entry === 'string'
      ? [key, entry.replace(ENGLISH_START, (english) => catalogue[english] ?? english)]
      : [key, translate(entry, catalogue)],
  );
  return Object.fromEntries(entries);
}
