/** The way from the top of a file to something in it. */

/** A word of the language, which matches whatever its letter case, `_`, `-` or spaces. The first spelling is written. */
export interface Word {
  readonly spellings: readonly string[];
}

/** A made-up name, a place in a list, or a word. Place 0 of a value that is no list is that value. */
export type Step = string | number | Word;
export type Path = readonly Step[];

export function word(...spellings: string[]): Word {
  return { spellings };
}

export function isSameWord(a: string, b: string): boolean {
  const plain = (text: string) => text.replace(/[\s_-]/g, '').toLowerCase();
  return plain(a) === plain(b);
}

export function matches(key: string, step: Step): boolean {
  if (typeof step === 'object') return step.spellings.some((spelling) => isSameWord(key, spelling));
  return typeof step === 'string' && key.normalize() === step.normalize();
}

export function spellingOf(step: Step): string {
  return typeof step === 'object' ? (step.spellings[0] ?? '') : String(step);
}
