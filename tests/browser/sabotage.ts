import type { Page } from '@playwright/test';

/** Makes the page's worker misbehave from its next run on. A run reads the clock, to slice its work. */
export async function sabotage(page: Page, how: 'hang' | 'crash' | 'crawl'): Promise<void> {
  await page.workers()[0]?.evaluate((how) => {
    const now = performance.now.bind(performance);
    performance.now = () => {
      if (how === 'crash') throw new WebAssembly.RuntimeError('unreachable');
      for (const end = how === 'hang' ? Infinity : now() + 20; now() < end;);
      return now();
    };
  }, how);
}
