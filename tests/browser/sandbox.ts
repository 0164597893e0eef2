/** The sandbox as a user meets it. Every test also fails if the page logs anything, or asks another origin for anything. */
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

export class Sandbox {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** `view` is the rest of the fragment, such as `&t=1`. */
  async open(yaml: string, view = '&t=0'): Promise<void> {
    await this.visit(`#src=${encodeURIComponent(yaml)}${view}`);
  }

  async visit(fragment: string): Promise<void> {
    await this.page.goto(`./${fragment}`);
    await expect(this.playhead).toBeVisible();
  }

  panel(name: string): Locator {
    return this.page.getByRole('region', { name, exact: true });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  value(name: string): Locator {
    return this.page.locator(`[data-attribute="${name}"]`);
  }

  get editor(): Locator {
    return this.page.locator('.cm-content');
  }

  get litLines(): Locator {
    return this.page.locator('.cm-revealed');
  }

  get playhead(): Locator {
    return this.page.getByRole('slider', { name: 'Playhead' });
  }

  get scenario(): Locator {
    return this.page.getByRole('combobox', { name: /^Scenario/ });
  }

  get lanes(): Locator {
    return this.page.locator('canvas[data-run]');
  }

  get arena(): Locator {
    return this.panel('Arena').locator('canvas');
  }

  get why(): Locator {
    return this.page.getByRole('tabpanel', { name: 'Why?' });
  }

  async expectTick(tick: number): Promise<void> {
    await expect(this.playhead).toHaveAttribute('aria-valuenow', String(tick));
  }

  async choose(menu: string | RegExp, item: string): Promise<void> {
    await this.button(menu).click();
    await this.page.getByRole('menuitem', { name: item, exact: true }).click();
  }

  /** Selects all of the editor's text and pastes over it. */
  async paste(text: string): Promise<void> {
    await this.editor.focus();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.editor.evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  /** Double-clicks the first such number in the editor, and types another over it. */
  async retype(number: string, text: string): Promise<void> {
    await this.editor.getByText(number, { exact: true }).first().dblclick();
    await this.page.keyboard.type(text);
  }

  async secondsInView(): Promise<number> {
    return Number(await this.lanes.getAttribute('data-seconds'));
  }

  /** Where a moment is on a lane's first row, while the view starts at 0. It is widened if that moment is past it. */
  async spotOn(lane: string, seconds: number): Promise<{ x: number; y: number }> {
    if (seconds > (await this.secondsInView())) await this.button('Fit the whole run').click();
    const label = await boxOf(
      this.panel('Timeline')
        .getByRole('button', { name: new RegExp(`^${lane}\\b`) })
        .first(),
    );
    const canvas = await boxOf(this.lanes);
    const duration = await this.secondsInView();
    return { x: canvas.x + 10 + ((canvas.width - 20) * seconds) / duration, y: label.y + 12 };
  }

  async clickLane(lane: string, seconds: number): Promise<void> {
    const { x, y } = await this.spotOn(lane, seconds);
    await this.page.mouse.click(x, y);
  }

  async hoverLane(lane: string, seconds: number): Promise<Locator> {
    const { x, y } = await this.spotOn(lane, seconds);
    await this.page.mouse.move(x, y);
    return this.page.getByRole('tooltip');
  }

  async drag(from: { x: number; y: number }, right: number, down = 0): Promise<void> {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(from.x + right, from.y + down, { steps: 4 });
    await this.page.mouse.up();
  }
}

export async function boxOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error('The element is not on the page.');
  return box;
}

export function pictureOf(canvas: Locator): Promise<string> {
  return canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
}

/** Where a colour is on a canvas: the middle of the pixels that have it, in the window's coordinates. */
export function findColor(canvas: Locator, hue: 'magenta' | 'red'): Promise<{ x: number; y: number } | null> {
  return canvas.evaluate((element: HTMLCanvasElement, hue) => {
    const { width, height } = element;
    const copy = new OffscreenCanvas(width, height).getContext('2d');
    copy?.drawImage(element, 0, 0);
    const pixels = copy?.getImageData(0, 0, width, height).data ?? [];
    const sum = { x: 0, y: 0, count: 0 };
    for (let at = 0; at < pixels.length; at += 4) {
      const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.slice(at, at + 4);
      if (alpha < 200 || red < 220 || green > 120 || blue > 200 !== (hue === 'magenta')) continue;
      Object.assign(sum, { x: sum.x + ((at / 4) % width), y: sum.y + at / 4 / width, count: sum.count + 1 });
    }
    const box = element.getBoundingClientRect();
    return sum.count === 0 ? null : { x: box.x + sum.x / sum.count, y: box.y + sum.y / sum.count };
  }, hue);
}

export const test = base.extend<{ sandbox: Sandbox }>({
  sandbox: async ({ page, baseURL }, use) => {
    const complaints: string[] = [];
    page.on('console', (message) => complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('request', (request) => {
      if (!request.url().includes(String(baseURL))) complaints.push(`Requested ${request.url()}`);
    });
    // Otherwise every test would fetch the whole site for offline use.
    await page.context().addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
    await use(new Sandbox(page));
    expect(complaints).toEqual([]);
  },
});
