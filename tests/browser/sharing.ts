/** What the tests of links, files and hosting share. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { test as base, expect, Sandbox } from './sandbox.js';
import { StaticHost } from './static-host.js';

interface KeptLink {
  readonly name: string;
  readonly fragment: string;
  readonly tick: number;
  readonly values: Readonly<Record<string, string>>;
}

/** Links that are out in the world. None may ever be changed or removed. */
export const KEPT_LINKS = JSON.parse(
  readFileSync(new URL('../links/format-1.json', import.meta.url), 'utf8'),
) as KeptLink[];

export const test = base.extend<{ host: StaticHost; stranger: Sandbox }>({
  // Automatic, so that it starts first and stops last: a page fetches its service worker at a time of its own.
  host: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const host = new StaticHost();
      await host.start();
      await use(host);
      host.stop();
    },
    { auto: true },
  ],
  /** Somebody else, with a clean profile. */
  stranger: async ({ browser }, use) => {
    const page = await browser.newPage();
    const complaints: string[] = [];
    page.on('console', (message) => complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    await use(new Sandbox(page));
    await page.close();
    expect(complaints).toEqual([]);
  },
});

/** Puts a draft where the page keeps them, as a release of that format did. */
export function storeDraft(page: Page, format: number, id: string, files: readonly object[]): Promise<unknown> {
  return page.evaluate(
    (draft) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('gaslab');
        opening.onupgradeneeded = () => opening.result.createObjectStore('drafts');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('drafts', 'readwrite');
          transaction.objectStore('drafts').put(draft, draft.id);
          transaction.oncomplete = () => resolve(null);
        };
      }),
    { format, id, revision: 1, title: id, savedAt: 0, files },
  );
}

/** Fills this tab's storage, until the function that it gives is called. */
export async function fillStorage(page: Page): Promise<() => Promise<void>> {
  const restore = await page.evaluateHandle(() => {
    const put = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype).put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    return () => void Object.defineProperty(IDBObjectStore.prototype, 'put', put);
  });
  return () => restore.evaluate((makeRoom) => makeRoom());
}

/** Presses Share, and gives the link that the dialog shows. */
export async function share(sandbox: Sandbox): Promise<string> {
  await sandbox.button('Share').click();
  return sandbox.page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
}

/** Saves what `action` downloads under its own name, and gives its path. */
export async function downloaded(page: Page, action: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export async function expectTrouble(page: Page, reason: RegExp): Promise<void> {
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(reason);
  await page.getByRole('button', { name: 'OK', exact: true }).click();
}
