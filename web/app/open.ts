/** Turns a link into a draft. Nothing here replaces stored work. */
import { Refusal } from '../base/project/refusal.js';
import { trouble } from '../state/trouble.svelte.js';
import { entryWords } from '../base/link/words.js';
import { t } from '../base/text/index.js';
import { Draft } from '../state/document/draft.svelte.js';
import type { Link } from '../base/link/link.js';
import { listDrafts, readDraft } from '../base/storage/drafts.js';
import { upgraded } from '../state/document/upgrade.js';
import { LONE_FILE } from '../base/project/names.js';
import { carriedBy } from '../base/lesson/carried.js';

const OPENING_SAMPLE = 'stormcaller';

export function blankDraft(): Draft {
  return new Draft(t.drafts.untitled, [{ name: LONE_FILE, text: '' }]);
}

/** With no link, or a dead one: the latest draft, or for a newcomer the opening sample. */
export async function openDraft(source: Link['source']): Promise<Draft> {
  trouble.current = null;
  const linked = source && (await trouble.guard(entryWords.linkNotOpened, () => resume(source)));
  if (linked) return linked;
  const [latest] = await listDrafts();
  if (latest) return upgraded(Draft.fromStored(latest));
  return follow({ kind: 'sample', value: OPENING_SAMPLE }).catch(blankDraft);
}

/** What the link itself holds, whatever this browser has stored. Throws a `Refusal` if it leads nowhere. */
export async function follow(source: NonNullable<Link['source']>): Promise<Draft> {
  const draft = await upgraded(await draftAt(source));
  return isSharedLesson(source, draft) ? (await attempts()).asAttempt(draft) : draft;
}

/** The same, but a lesson opens where its learner left off. */
async function resume(source: NonNullable<Link['source']>): Promise<Draft> {
  const draft = await draftAt(source);
  if (!isSharedLesson(source, draft)) return upgraded(draft);
  const { asAttempt, begunAttempt } = await attempts();
  const { files } = draft;
  let begun = await begunAttempt(draft);
  // An attempt has the lesson as it was when that began: before an upgrade, or after.
  if (!begun && (await upgraded(draft)).files !== files) begun = await begunAttempt(draft);
  return begun ? upgraded(begun) : asAttempt(draft);
}

const attempts = () => import('../state/lesson/attempt.js');

function isSharedLesson({ kind }: NonNullable<Link['source']>, draft: Draft): boolean {
  return (kind === 'p' || kind === 'lesson') && carriedBy(draft) !== undefined;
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
    case 'folder': {
      const stored = await readDraft(value);
      return stored?.folder ? Draft.fromStored(stored, source) : new Draft('', [], { kind, value: '' });
    }
    case 'lesson':
      return (await import('../features/learn/course.js')).startLesson(value);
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
