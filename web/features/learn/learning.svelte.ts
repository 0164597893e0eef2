/** What the toolbar, the course and the tour share. */
import { formatLink, formatView } from '../../base/link/link.js';

interface Learning {
  choosing: boolean;
  touring: boolean;
  /** What the dictionary is searched for; undefined while it is closed. */
  lookingUp: string | undefined;
}

export const learning = $state<Learning>({ choosing: false, touring: false, lookingUp: undefined });

export function lessonLink(id: string): string {
  return formatLink({ source: { kind: 'lesson', value: id }, options: {} });
}

export function dictionaryLink(search: string): string {
  return formatView({ source: null, options: {}, time: undefined, dictionary: search });
}
