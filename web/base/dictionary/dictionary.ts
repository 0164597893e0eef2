/** From Unreal's and EX-GAS's terms to ours. The course shows it as a page, and the reference searches it. */
import { parse } from 'yaml';
import type { Language } from '../text/language.js';
import source from './terms.yaml?raw';

type InBothLanguages = Readonly<Record<Language, string>>;

/** One idea, under each system's names for it, with a note. */
export interface Term extends InBothLanguages {
  readonly unreal?: readonly string[];
  readonly exgas?: readonly string[];
  /** Absent if GasLab has no such thing. */
  readonly ours?: readonly string[];
  /** The id of the lesson that teaches it. */
  readonly lesson?: string;
}

export interface Section extends InBothLanguages {
  readonly terms: readonly Term[];
}

export const DICTIONARY = parse(source, { schema: 'failsafe' }) as readonly Section[];

export function theirNames({ unreal = [], exgas = [] }: Term): string[] {
  return [...new Set([...unreal, ...exgas])];
}

/** Spaces do not count, as the editors write `Net Execution Policy` where the code has `NetExecutionPolicy`. */
function isSought(text: string, search: string): boolean {
  const squeezed = text.toLowerCase().replaceAll(' ', '');
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => squeezed.includes(word));
}

export function sectionsMatching(search: string, language: Language): Section[] {
  const matches = (term: Term) => isSought([...theirNames(term), ...(term.ours ?? []), term[language]].join(), search);
  return DICTIONARY.map((section) => ({ ...section, terms: section.terms.filter(matches) })).filter(
    ({ terms }) => terms.length > 0,
  );
}
