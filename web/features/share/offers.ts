/** What Share can give of the open draft. */
import { readLesson } from '../../base/lesson/format.js';
import { formatView, type Link } from '../../base/link/link.js';
import { isSameText } from '../../base/project/change.js';
import { asKept } from '../../engine/protocol.js';
import type { Session } from '../../state/session.svelte.js';
import { sharedProjectOf, type SharedProject } from '../../state/sharing/shared-project.js';
import { packedSourceOf, siteAddress, viewOf } from '../../state/sharing/view.js';
import type { ProjectText } from '../../base/project/project-text.js';

/** Firefox's limit, which is half of Chromium's. */
const LONGEST_IN_BROWSER = 2 ** 20;

export interface Offer {
  /** An attempt at a lesson can be shared as the lesson, and once it has been worked on, as its answer. */
  readonly kind: 'project' | 'lesson' | 'answer';
  readonly project: SharedProject;
  readonly link: Link;
}

/** The likeliest first. */
export async function offersOf(session: Session): Promise<[Offer, ...Offer[]]> {
  const { title, lesson } = session.draft;
  const { files } = asKept(session.recipe);
  const original = session.played.shown ? null : session.draft.original;
  const view = viewOf(session);
  if (!lesson) return [await offer('project', { title, files }, view, original?.kind === 'sample' ? original : null)];
  const read = readLesson(lesson.files);
  const isAtStart = 'start' in read && isSameText(read.start, files);
  const builtIn = lesson.id ? ({ kind: 'lesson', value: lesson.id } as const) : null;
  const lessonView = isAtStart ? view : { options: {}, time: undefined };
  const asLesson = await offer('lesson', { title, files: lesson.files }, lessonView, builtIn);
  return isAtStart ? [asLesson] : [await offer('answer', { title, files }, view, null), asLesson];
}

async function offer(kind: Offer['kind'], text: ProjectText, view: Omit<Link, 'source'>, builtIn: Link['source']) {
  const project = await sharedProjectOf(text);
  return { kind, project, link: { ...view, source: builtIn ?? (await packedSourceOf(project)) } };
}

/** Undefined if no browser would open it. */
export function addressOf(link: Link): string | undefined {
  const address = siteAddress() + formatView(link);
  return address.length <= LONGEST_IN_BROWSER ? address : undefined;
}
