/** Turns a link into a draft. Nothing here replaces stored work. */
import { Refusal } from '../base/project/refusal.js';
import { trouble } from '../state/trouble.svelte.js';
import { entryWords } from '../base/link/words.js';
import { hasLessonFile } from '../base/lesson/carried.js';
import { asAttempt, openLesson } from '../features/learn/open.js';
import { t } from '../base/text/index.js';
import { Draft } from '../state/document/draft.svelte.js';
import type { Link } from '../base/link/link.js';
import { listDrafts, readDraft } from '../base/storage/drafts.js';
import { upgradeDraft } from '../state/document/upgrade.js';

const OPENING_SAMPLE = 'team-fight';

/** A skill file's ability is named after its file. */
export const LONE_STEM = 'Skill';
export const LONE_FILE = `${LONE_STEM}.yaml`;

export function blankDraft(): Draft {
  return new Draft(t.drafts.untitled, [{ name: LONE_FILE, text: '' }]);
}

/** With no link, or a dead one: the latest draft, or for a newcomer the opening sample. */
export async function openDraft(source: Link['source']): Promise<Draft> {
  trouble.current = null;
  const linked = source && (await trouble.guard(entryWords.linkNotOpened, () => follow(source)));
  if (linked) return asAttempt(linked);
  const [latest] = await listDrafts();
  if (latest) return upgraded(Draft.fromStored(latest));
  return follow({ kind: 'sample', value: OPENING_SAMPLE }).catch(blankDraft);
}

/** Fit to run on this release. */
export async function upgraded(draft: Draft): Promise<Draft> {
  if (draft.isOld || (draft.source?.kind === 'p' && hasLessonFile(draft.files))) await upgradeDraft(draft);
  return draft;
}

/** Throws a `Refusal` if the link leads nowhere. */
export async function follow(source: NonNullable<Link['source']>): Promise<Draft> {
  return upgraded(await draftAt(source));
}

async function draftAt(source: NonNullable<Link['source']>): Promise<Draft> {
  const { kind, value } = source;
  switch (kind) {
    case 'p': {
      const project = (await import('../base/link/pack.js')).unpackProject(value);
      return Draft.from({ ...project, title: project.title || t.drafts.fromLink }, source);
    }
    case 'src':
      if (value.includes('\uFFFD')) throw new Refusal(entryWords.badEscapes);
      // It has no format number, so it may be of any age.
      return Draft.from({ title: t.drafts.fromLink, files: [{ name: LONE_FILE, text: value }], isOld: true }, source);
    case 'folder':
      return (await import('../features/folder/follow.js')).openFolder(source);
    case 'lesson':
      return openLesson(value);
    case 'draft': {
      const stored = await readDraft(value);
      if (!stored) throw new Refusal(`${t.drafts.noDraft} ${entryWords.draftsStayHome}`);
      return Draft.fromStored(stored);
    }
    default: {
      const sample = await (await import('../features/gallery/samples.js')).loadSample(value);
      if (!sample) throw new Refusal(t.drafts.noSample(value));
      return new Draft(sample.title, sample.files, source);
    }
  }
}
