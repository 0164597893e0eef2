/** A project of 700 skill files, in real Chromium on the built site.  */
import type { Page } from '@playwright/test';
import { openSidebar } from './assets.js';
import { SCENARIO_FILE, SKILL_FILES } from './large-project.js';
import { storeDraft } from './sharing.js';
import { test } from './sandbox.js';
import { KEYSTROKES, percentile, report, reportAgainst, timeKeystrokes } from './timing.js';

const LOADS = 5;

/** From the start of a page's navigation, with a new worker and nothing compiled, to the frame that holds the timeline. */
async function timeLoad(page: Page, fragment: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(`./${fragment}`);
  const drawnAt = await page.waitForFunction(() => Number(document.documentElement.dataset.drawnAt) || false);
  return (await drawnAt.jsonValue()) || NaN;
}

function noteFirstTimeline(): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('canvas[data-run]')) return;
    observer.disconnect();
    requestAnimationFrame(() => (document.documentElement.dataset.drawnAt = String(performance.now())));
  });
  observer.observe(document, { subtree: true, childList: true, attributeFilter: ['data-run'] });
}

for (const [what, files, view] of [
  ['a scenario', [...SKILL_FILES, SCENARIO_FILE], ''],
  ['a training ground beside it', [...SKILL_FILES, SCENARIO_FILE], '&scenario=Skill001'],
  ['training grounds alone', SKILL_FILES, ''],
] as const) {
  test(`700 skill files, with ${what}`, async ({ sandbox, page }) => {
    await sandbox.open('MainActions: [{Damage: 1}]');
    await storeDraft(page, 2, 'large', [...files]);
    await page.addInitScript(noteFirstTimeline);
    const loads: number[] = [];
    for (let count = 0; count < LOADS; count++) loads.push(await timeLoad(page, `#draft=large&t=1${view}`));
    reportAgainst(`700 files, ${what}: load, median`, percentile(loads, 0.5), 1000);

    await openSidebar(page, 'Assets');
    await page.getByRole('button', { name: 'Skill001', exact: true }).first().waitFor();
    const times = await timeKeystrokes(page, KEYSTROKES);
    report(`700 files, ${what}: keystroke, median`, `${percentile(times, 0.5).toFixed(0)} ms`);
    reportAgainst(`700 files, ${what}: keystroke, 95th percentile`, percentile(times, 0.95), 100);
  });
}
