import 'fake-indexeddb/auto';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { withWritten, type Revision } from '../../web/base/project/change.js';
import { deleteDraft, listDrafts, readDraft, writeDraft, type StoredDraft } from '../../web/base/storage/drafts.js';
import { Draft, type Transaction } from '../../web/state/document/draft.svelte.js';

const START = [{ name: 'a.yaml', text: 'A: 1\r\nB: 🔥\r\n' }];

const stateOf = ({ title, files }: { title: string; files: Revision }) => JSON.stringify({ title, files });
const settled = ({ saver }: Draft) => vi.waitUntil(() => saver.status !== 'saving', { interval: 1 });

async function reopened(draft: Draft): Promise<Draft> {
  await settled(draft);
  return Draft.fromStored((await readDraft(draft.saver.id)) ?? expect.fail('It is not stored.'));
}

/** `fresh` is a text that no edit has used, so that every edit changes something. */
const EDITS: Record<string, (files: Revision, at: number, fresh: string) => Transaction[]> = {
  type(files, at, fresh) {
    const { name = '', text = '' } = files[at % files.length] ?? {};
    const cut = at % (text.length + 1);
    return [{ write: { name, text: text.slice(0, cut) + fresh + text.slice(cut + (at % 3)) } }];
  },
  drag(files, _, fresh) {
    const [gesture, { name = '', text = '' } = {}] = [{}, files[0]];
    return ['', '1', '22'].map((more) => ({ write: { name, text: text + fresh + more }, gesture }));
  },
  addFile: (_, at, fresh) => [{ write: { name: `${fresh}.yaml`, text: at % 2 ? fresh : '' } }],
  deleteFile: (files, at, fresh) => [
    files.length > 1 ? { files: files.toSpliced(at % files.length, 1) } : { title: fresh },
  ],
  renameFile: (files, at, fresh) => [
    { files: files.map((file, index) => (index === at % files.length ? { ...file, name: `${fresh}.yaml` } : file)) },
  ],
  renameEverywhere: (files, _, fresh) => [
    { from: files, files: files.map(({ name, text }) => ({ name, text: fresh + text + fresh })) },
  ],
  retitle: (_, __, title) => [{ title }],
  folder: (files, _, fresh) => [
    { files: withWritten(files, { name: 'disk.yaml', text: fresh }), folder: { title: 'disk', files } },
  ],
};

/** A tab, with the states that its undo must lead back through, and its redo forward. */
class Tab {
  draft: Draft;
  past: string[] = [];
  future: string[] = [];

  constructor(draft: Draft) {
    this.draft = draft;
  }

  edit(transactions: Transaction[]): void {
    this.past.push(stateOf(this.draft));
    this.future = [];
    for (const transaction of transactions) expect(this.draft.dispatch(transaction)).toBe(true);
  }

  travel(direction: 'undo' | 'redo'): boolean {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const [now, then] = [stateOf(this.draft), from.pop()];
    expect(this.draft.can(direction)).toBe(then !== undefined);
    this.draft.travel(direction);
    expect(stateOf(this.draft)).toBe(then ?? now);
    if (then !== undefined) to.push(now);
    return then !== undefined;
  }

  async join(other: Tab): Promise<void> {
    const state = stateOf(other.draft);
    [this.draft, this.past, this.future] = [await reopened(other.draft), [...other.past], [...other.future]];
    expect(stateOf(this.draft)).toBe(state);
  }

  async isStored(): Promise<boolean> {
    await this.draft.saver.check();
    return this.draft.saver.status === 'saved';
  }
}

const MOVES = [...Object.keys(EDITS), 'undo', 'undo', 'undo', 'redo', 'redo', 'reload', 'join', 'delete', 'restore'];
const move = fc.record({ kind: fc.constantFrom(...MOVES), inSecond: fc.boolean(), at: fc.nat(99) });

test('edits of every kind, undo, redo, reloads and a second tab lose nothing', async () => {
  const walks = fc.property(fc.array(move, { minLength: 20, maxLength: 60 }), async (moves) => {
    for (const { id } of await listDrafts()) await deleteDraft(id);
    const [first, second] = [new Tab(new Draft('T', START)), new Tab(new Draft('', []))];
    first.draft.save();
    await second.join(first);
    const bin: StoredDraft[] = [];
    for (const [index, { kind, inSecond, at }] of moves.entries()) {
      const [tab, other] = inSecond ? [second, first] : [first, second];
      const before = await listDrafts();
      const wasCurrent = await tab.isStored();
      const ownId = tab.draft.saver.id;
      let isWritten = kind in EDITS;
      if (isWritten) tab.edit(EDITS[kind]?.(tab.draft.files, at, `<${index}>`) ?? []);
      else if (kind === 'undo' || kind === 'redo') isWritten = tab.travel(kind);
      else if (kind === 'reload' && wasCurrent) await tab.join(tab);
      else if (kind === 'join' && (await other.isStored())) await tab.join(other);
      else if (kind === 'delete')
        bin.push(...[await deleteDraft(other.draft.saver.id)].filter((it) => it !== undefined));
      else if (kind === 'restore' && bin[0]) expect(await writeDraft(bin.pop() ?? bin[0], undefined)).toBe(true);
      await settled(tab.draft);

      if (isWritten) expect(stateOf(await reopened(tab.draft))).toBe(stateOf(tab.draft));
      // Nothing that is stored changes, but for the very revision that this tab went on from.
      const kept = before.filter(({ id }) => !(isWritten && wasCurrent && id === ownId));
      expect([...(await listDrafts()), ...bin]).toEqual(expect.arrayContaining(kept));
      expect(tab.draft.has(tab.draft.shownFile)).toBe(true);
    }
    for (const tab of [first, second]) {
      while (tab.travel('undo'));
      expect(tab.draft.files).toEqual(START);
      await settled(tab.draft);
    }
  });
  await fc.assert(walks, { seed: 15, numRuns: 80 });
});

test('a change that was worked out from an older revision is refused', () => {
  const draft = new Draft('T', START);
  draft.dispatch({ write: { name: 'a.yaml', text: 'typed meanwhile' } });
  expect(draft.dispatch({ from: START, files: [{ name: 'b.yaml', text: '' }] })).toBe(false);
  expect(draft.textOf('a.yaml')).toBe('typed meanwhile');
});

test('a gesture that ends where it began is no step', () => {
  const [draft, gesture] = [new Draft('T', START), {}];
  draft.dispatch({ write: { name: 'a.yaml', text: 'dragged' }, gesture });
  draft.dispatch({ files: START, gesture });
  expect(draft.can('undo')).toBe(false);
});

test('the nearest hundred steps are stored, and no step that is too large', async () => {
  const draft = new Draft('T', START);
  const stepsOf = async () => {
    const stored = await reopened(draft);
    let steps = 0;
    for (; stored.can('undo'); steps++) Object.assign(stored, { isPassing: true }).travel('undo');
    return steps;
  };
  for (let count = 0; count < 150; count++) draft.dispatch({ title: `T${count}` });
  expect(await stepsOf()).toBe(100);
  for (const text of ['x'.repeat(200_001), '', 'y']) draft.dispatch({ write: { name: 'a.yaml', text } });
  expect(await stepsOf()).toBe(1);
});
