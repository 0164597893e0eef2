/** What the toolbar, the course and the tour share. */
import { formatLink } from '../../base/link/link.js';

export const learning = $state({ choosing: false, touring: false });

export function lessonLink(id: string): string {
  return formatLink({ source: { kind: 'lesson', value: id }, options: {} });
}
