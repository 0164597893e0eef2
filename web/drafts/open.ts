/** Turns a link into a draft. Nothing here replaces stored work. */
import { Refusal } from '../projects/refusal.js';
import { trouble } from '../projects/trouble.svelte.js';
import { entryWords } from '../share/entry-words.js';
import { asAttempt, openLesson } from '../learn/open.js';
import { t } from '../text/index.js';
import { Draft } from './draft.svelte.js';
import type { Link } from './link.js';
import { listDrafts, readDraft } from './store.js';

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
  if (latest) return Draft.fromStored(latest);
  return follow({ kind: 'sample', value: OPENING_SAMPLE }).catch(blankDraft);
}

/** Throws a `Refusal` if the link leads nowhere. */
export async function follow(source: NonNullable<Link['source']>): Promise<Draft> {
  const { kind, value } = source;
  switch (kind) {
    case 'p': {
      const { title, files } = (await import('../share/pack.js')).unpackProject(value);
      return new Draft(title || t.drafts.fromLink, files, source);
    }
    case 'src':
      if (value.includes('\uFFFD')) throw new Refusal(entryWords.badEscapes);
      return new Draft(t.drafts.fromLink, [{ name: LONE_FILE, text: value }], source);
    case 'folder':
      return (await import('../folder/follow.js')).openFolder(source);
    case 'lesson':
      return openLesson(value);
    case 'draft': {
      const stored = await readDraft(value);
      if (!stored) throw new Refusal(`${t.drafts.noDraft} ${entryWords.draftsStayHome}`);
      return Draft.fromStored(stored);
    }
    default: {
      const sample = await (await import('../gallery/samples.js')).loadSample(value);
      if (!sample) throw new Refusal(t.drafts.noSample(value));
      return new Draft(sample.title, sample.files, source);
    }
  }
}
