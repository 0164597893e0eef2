/** What the browser's benchmarks share. */
import { expect, type Page } from '@playwright/test';

export const KEYSTROKES = 100;

export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? NaN;
}

export function report(what: string, figure: string): void {
  console.log(`${what.padEnd(64)} ${figure}`);
}

/** A miss fails the benchmark, which still goes on to its other figures. */
export function reportAgainst(what: string, figure: number, most: number, unit = 'ms'): void {
  report(what, `${figure.toFixed(1)} ${unit}  at most ${most.toFixed(1)} ${unit}${figure <= most ? '' : '  MISS'}`);
  expect.soft(figure, what).toBeLessThanOrEqual(most);
}

/** Types and deletes a space at the end of the text, timing each key until the frame that holds the redrawn timeline. */
export async function timeKeystrokes(page: Page, count: number): Promise<number[]> {
  const times: number[] = [];
  await page.locator('.cm-content').press('ControlOrMeta+End');
  for (let stroke = 0; stroke < count; stroke++) {
    const timing = await page.evaluateHandle(() => ({
      done: new Promise<number>((resolve) => {
        let pressedAt = 0;
        addEventListener('keydown', (event) => (pressedAt = event.timeStamp), { once: true, capture: true });
        const observer = new MutationObserver(() => {
          observer.disconnect();
          requestAnimationFrame(() => resolve(performance.now() - pressedAt));
        });
        observer.observe(document.body, { subtree: true, attributeFilter: ['data-run'] });
      }),
    }));
    await page.keyboard.press(stroke % 2 === 0 ? 'Space' : 'Backspace');
    times.push(await timing.evaluate(({ done }) => done));
    await timing.dispose();
    // A quick typist's pace.
    if (count === KEYSTROKES) await page.waitForTimeout(80);
  }
  return times;
}

/** Processor time so far in every thread that serves a page, its workers' too. Other programs hardly disturb it. */
export async function rendererSeconds(page: Page): Promise<number> {
  const devtools = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await devtools?.send('SystemInfo.getProcessInfo')) ?? {};
  await devtools?.detach();
  return processInfo.filter(({ type }) => type === 'renderer').reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}
