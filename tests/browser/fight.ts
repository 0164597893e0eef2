/** The play screen, as a player meets it. */
import type { CDPSession, FrameLocator, Locator, Page } from '@playwright/test';
import { boxOf, expect, findColor } from './sandbox.js';

interface Point {
  readonly x: number;
  readonly y: number;
}

export class Fight {
  readonly #page: Page | FrameLocator;

  constructor(page: Page | FrameLocator) {
    this.#page = page;
  }

  get screen(): Locator {
    return this.#page.getByRole('application', { name: 'The fight' });
  }

  get controls(): Locator {
    return this.#page.getByRole('region', { name: 'Controls' });
  }

  get outcome(): Locator {
    return this.#page.getByRole('status', { name: 'Outcome' });
  }

  get health(): Locator {
    return this.screen.getByRole('meter', { name: 'HP', exact: true });
  }

  /** The bar that offers to keep it, once it has stopped. */
  get played(): Locator {
    return this.#page.getByRole('region', { name: 'Your fight' });
  }

  slot(ability: string): Locator {
    return this.screen.getByRole('button', { name: `Cast ${ability}:` });
  }

  button(name: string): Locator {
    return this.#page.getByRole('button', { name, exact: true });
  }

  /** Waits until the picture has the red team in it, and gives where. */
  async findReds(): Promise<Point> {
    const find = () => findColor(this.screen.locator('canvas'), 'red');
    await expect.poll(find).not.toBeNull();
    return (await find()) ?? { x: NaN, y: NaN };
  }

  /** Waits on the fight's own clock, where an enemy keeps hitting the player. */
  async takeBlows(count: number): Promise<void> {
    for (let blow = 0; blow < count; blow++)
      await expect(this.health).not.toHaveAttribute(
        'aria-valuetext',
        (await this.health.getAttribute('aria-valuetext')) ?? '',
      );
  }
}

export async function middleOf(locator: Locator): Promise<Point> {
  const { x, y, width, height } = await boxOf(locator);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Playwright's own touchscreen has one finger, which can only tap. */
export class Fingers {
  readonly #devtools: CDPSession;
  readonly #down = new Map<number, Point & { id: number }>();

  constructor(devtools: CDPSession) {
    this.#devtools = devtools;
  }

  /** Puts a finger down, or moves it. */
  async put(id: number, at: Point, right = 0, down = 0): Promise<void> {
    const type = this.#down.has(id) ? 'touchMove' : 'touchStart';
    this.#down.set(id, { id, x: at.x + right, y: at.y + down });
    await this.#devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [...this.#down.values()] });
  }

  async lift(id: number): Promise<void> {
    const touchPoints = [...this.#down.values()].filter((finger) => finger.id === id);
    this.#down.delete(id);
    await this.#devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
  }
}
