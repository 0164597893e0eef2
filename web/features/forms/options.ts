/** What a picker offers. */
import type { IconNode } from 'lucide';

export interface Option {
  readonly label: string;
  /** What the input then holds; by default, the label. */
  readonly value?: string;
  readonly hint?: string;
  readonly group?: string;
  readonly icon?: IconNode;
  readonly color?: string;
  /** What was typed starts no part of its name, so Enter does not take it unasked. */
  readonly isFar?: boolean;
  /** Done before the value is taken, as part of the same step of undo. */
  readonly prepare?: (gesture: object) => void;
}

const MOST_OPTIONS = 80;
const FIRST_FAR_RANK = 4;

const plain = (text: string) => text.replace(/[\s_$-]/g, '').toLowerCase();

/** Those that have what was typed in them, best first. Help is searched too, so that nobody needs the name. */
export function matching(options: readonly Option[], typed: string): Option[] {
  const wanted = plain(typed);
  if (wanted === '') return options.slice(0, MOST_OPTIONS);
  const rank = ({ label, hint = '' }: Option) =>
    [
      label === typed,
      plain(label) === wanted,
      plain(label).startsWith(wanted),
      label.split('.').some((part) => plain(part).startsWith(wanted)),
      plain(label).includes(wanted),
      hint.toLowerCase().includes(typed.toLowerCase()),
    ].indexOf(true);
  const ranked = options.map((option) => ({ option, rank: rank(option) })).filter(({ rank }) => rank >= 0);
  ranked.sort((a, b) => a.rank - b.rank);
  return ranked
    .slice(0, MOST_OPTIONS)
    .map(({ option, rank }) => ({ ...option, group: undefined, isFar: rank >= FIRST_FAR_RANK }));
}
