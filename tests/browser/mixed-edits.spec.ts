/** Seeded walks through every kind of edit, undo, redo, reloads and a second tab. tests/web/draft.test.ts has longer ones. */
import type { Page } from '@playwright/test';
import * as fc from 'fast-check';
import { actOn, addFile, deleteFile, giveName, openSidebar, shownText } from './assets.js';
import { findDummy } from './play.js';
import { DUEL } from './projects.js';
import { expect, Sandbox, test } from './sandbox.js';

interface Stored {
  id: string;
  title: string;
  files: { name: string; text: string }[];
}

/** A tab, with the states that its undo must lead back through, and its redo forward. */
interface Tab {
  sandbox: Sandbox;
  past: string[];
  now: string;
  future: string[];
}

function storedIn(page: Page): Promise<Stored[]> {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('gaslab');
        opening.onsuccess = () => {
          const reading = opening.result.transaction('drafts').objectStore('drafts').getAll();
          reading.onsuccess = () => resolve(reading.result as Stored[]);
          opening.result.close();
        };
      }),
  );
}

const stateOf = ({ title, files }: Stored) => JSON.stringify({ title, files });
const filesOf = ({ now }: Tab) => (JSON.parse(now) as Stored).files;

/** What a reload of this tab would open; empty while it is still saving. */
async function savedState({ page }: Sandbox): Promise<string> {
  if ((await page.locator('[data-storage=saved]').count()) === 0) return '';
  const own = (await storedIn(page)).find(({ id }) => page.url().includes(`#draft=${id}`));
  return own ? stateOf(own) : '';
}

async function showMainFile({ sandbox: { page } }: Tab): Promise<void> {
  await page.getByRole('tablist', { name: 'Files' }).getByRole('tab').first().click();
}

/** `fresh` is a number that no edit has used. */
const EDITS: Record<string, (tab: Tab, fresh: number) => Promise<unknown>> = {
  async type(tab, fresh) {
    await tab.sandbox.editor.press('ControlOrMeta+Home');
    await tab.sandbox.page.keyboard.insertText(`# ${fresh}\n`);
  },
  async addFile({ sandbox }, fresh) {
    await addFile(sandbox.page, `File${fresh}.yaml`);
  },
  async deleteFile(tab, fresh) {
    const [, other] = filesOf(tab);
    if (!other) return addFile(tab.sandbox.page, `File${fresh}.yaml`);
    if (other.text !== '') return deleteFile(tab.sandbox.page, other.name);
    await openSidebar(tab.sandbox.page, 'Files');
    return actOn(tab.sandbox.page, other.name, 'Delete file');
  },
  async renameFile(tab, fresh) {
    await openSidebar(tab.sandbox.page, 'Files');
    await actOn(tab.sandbox.page, filesOf(tab).at(-1)?.name ?? '', 'Rename file');
    await giveName(tab.sandbox.page, `Named${fresh}.yaml`);
  },
  async renameAbility(tab, fresh) {
    await openSidebar(tab.sandbox.page, 'Assets');
    await actOn(tab.sandbox.page, /Bolt\d*/.exec(tab.now)?.[0] ?? '', 'Rename');
    await giveName(tab.sandbox.page, `Bolt${fresh}`);
  },
  async retitle({ sandbox }, fresh) {
    await sandbox.choose(/^Project /, 'Rename project');
    await giveName(sandbox.page, `Title ${fresh}`);
  },
  async form(tab, fresh) {
    await showMainFile(tab);
    await tab.sandbox.button('Form').click();
    await tab.sandbox.page.getByLabel('Definition', { exact: true }).selectOption({ index: 0 });
    await tab.sandbox.page.getByRole('form').getByLabel('Cooldown', { exact: true }).first().fill(`2.${fresh}1`);
    await tab.sandbox.button('Text').click();
  },
  async cast({ sandbox }) {
    await sandbox.playhead.press('Escape');
    await sandbox.playhead.press('u');
    await expect(sandbox.button(/^Cast Bolt/)).toBeVisible();
    await sandbox.playhead.press('1');
  },
  async drag({ sandbox }, fresh) {
    await sandbox.playhead.press('Escape');
    await sandbox.playhead.press('Home');
    const before = await sandbox.lanes.getAttribute('data-run');
    // One long move, so that the step has no state in between to be taken for its end.
    await expect(async () => {
      const { x, y } = await findDummy(sandbox);
      await sandbox.page.mouse.move(x, y);
      await sandbox.page.mouse.down();
      await sandbox.page.mouse.move(x, y + (fresh % 2 ? 40 : -40));
      await sandbox.page.mouse.up();
      await expect(sandbox.lanes).not.toHaveAttribute('data-run', before ?? '', { timeout: 5_000 });
    }).toPass();
  },
};

async function edit(tab: Tab, kind: string, fresh: number): Promise<void> {
  await EDITS[kind]?.(tab, fresh);
  let state = '';
  await expect.poll(async () => ['', tab.now].includes((state = await savedState(tab.sandbox)))).toBe(false);
  tab.past.push(tab.now);
  [tab.now, tab.future] = [state, []];
}

async function travel(tab: Tab, direction: 'undo' | 'redo'): Promise<void> {
  const [from, to] = direction === 'undo' ? [tab.past, tab.future] : [tab.future, tab.past];
  const then = from.pop();
  if (then === undefined) return;
  await tab.sandbox.playhead.press(direction === 'undo' ? 'ControlOrMeta+z' : 'ControlOrMeta+Shift+z');
  await expect.poll(() => savedState(tab.sandbox)).toBe(then);
  to.push(tab.now);
  tab.now = then;
}

/** It becomes what the other tab is, history and all. */
async function join(tab: Tab, other: Tab): Promise<void> {
  const address = other.sandbox.page.url();
  await tab.sandbox.page.goto('about:blank');
  await tab.sandbox.page.goto(`${address}&t=0`);
  Object.assign(tab, { past: [...other.past], now: other.now, future: [...other.future] });
}

const MOVES = [
  ...Object.keys(EDITS),
  'type',
  'undo',
  'undo',
  'undo',
  'redo',
  'redo',
  'reload',
  'switch',
  'switch',
  'join',
];

for (const seed of [1, 2]) {
  test(`edits of every kind, undo, redo, reloads and a second tab lose nothing (seed ${seed})`, async ({
    sandbox,
    context,
  }) => {
    test.slow();
    await sandbox.open(DUEL);
    const start = JSON.stringify({ title: 'From a link', files: [{ name: 'Skill.yaml', text: DUEL }] });
    let tab: Tab = { sandbox, past: [], now: start, future: [] };
    let other: Tab = { ...tab, sandbox: new Sandbox(await context.newPage()) };
    await edit(tab, 'type', 0);
    await join(other, tab);
    let latest = tab;
    const shuffles = await fc.sample(fc.shuffledSubarray(MOVES, { minLength: MOVES.length }), { seed, numRuns: 2 });

    for (const [index, move] of shuffles.flat().entries()) {
      await test.step(`${index}: ${move}`, async () => {
        await tab.sandbox.page.bringToFront();
        const before = tab.now;
        const isStored = (await savedState(tab.sandbox)) === tab.now;
        if (move === 'switch') [tab, other] = [other, tab];
        else if (move === 'join') await join(latest === tab ? other : tab, latest);
        else if (move === 'reload') await join(tab, isStored ? tab : other);
        else if (move === 'undo' || move === 'redo') await travel(tab, move);
        else await edit(tab, move, index + 1);
        if (tab.now !== before && !['switch', 'join', 'reload'].includes(move)) latest = tab;

        await expect(tab.sandbox.playhead).toBeVisible();
        // The editor draws only the lines that are near the view.
        const isShown = (shown: string) =>
          filesOf(tab).some(({ text }) => (shown === '' ? text === '' : text.includes(shown)));
        await expect.poll(async () => isShown(await textIn(tab))).toBe(true);
        // The tab that wrote last is stored. The other is too, or else does not say so.
        expect((await storedIn(tab.sandbox.page)).map(stateOf)).toContain(latest.now);
        const behind = latest === tab ? other : tab;
        await expect.poll(async () => ['', behind.now].includes(await savedState(behind.sandbox))).toBe(true);
      });
    }
    for (const each of [tab, other]) {
      await each.sandbox.page.bringToFront();
      while (each.past.length > 0) await travel(each, 'undo');
      expect(each.now).toBe(start);
    }
  });
}

async function textIn({ sandbox }: Tab): Promise<string> {
  return (await sandbox.editor.locator('.cm-placeholder').count()) > 0 ? '' : shownText(sandbox.page);
}
