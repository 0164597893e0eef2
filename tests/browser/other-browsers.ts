/** Firefox and WebKit as their systems ship them, which Playwright cannot drive. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { Builder, By, Key } from 'selenium-webdriver';

export interface Browser {
  open(address: string): Promise<unknown>;
  /** Gives the value of an expression, which may be a promise. */
  evaluate(expression: string): Promise<unknown>;
  /** With the real pointer, so that the page may do what only a click allows. */
  click(xpath: string): Promise<unknown>;
  type(text: string): Promise<unknown>;
  pressWithControl(key: 'v' | 'z'): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export async function startFirefox(executablePath: string): Promise<Browser> {
  const browser = await launch({ browser: 'firefox', executablePath, defaultViewport: { width: 1280, height: 800 } });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (text) => page.keyboard.type(text),
    async pressWithControl(key) {
      const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
      await page.keyboard.down(modifier);
      await page.keyboard.press(key);
      await page.keyboard.up(modifier);
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export function startWebKit(driver: string): Promise<Browser> {
  const options = { args: ['--automation'], binary: process.env.WEBKIT };
  const command = (port: number) => ['xvfb-run', '-a', driver, '--host=127.0.0.1', `--port=${port}`];
  return startWebDriver(command, { browserName: 'MiniBrowser', 'webkitgtk:browserOptions': options });
}

/** Puppeteer's protocol came later than this version. */
export function startOldFirefox(folder: string): Promise<Browser> {
  const options = { binary: `${folder}/bin/FirefoxApp/firefox`, args: ['-headless'] };
  const command = (port: number) => [`${folder}/bin/geckodriver`, '--host=127.0.0.1', `--port=${port}`];
  return startWebDriver(command, { browserName: 'firefox', 'moz:firefoxOptions': options });
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function startWebDriver(commandFor: (port: number) => string[], capabilities: object): Promise<Browser> {
  const port = await freePort();
  const [program = '', ...args] = commandFor(port);
  // In a group of its own, so that its display and its browser end with it.
  const server = spawn(program, args, { detached: true, stdio: 'ignore' });
  const stop = () => server.pid && process.kill(-server.pid);
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 30_000 });
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    const actions = () => driver.actions({ async: true });
    return {
      open: (page) => driver.get(page),
      evaluate: (expression) => driver.executeScript(`return ${expression}`),
      click: (xpath) => driver.findElement(By.xpath(xpath)).click(),
      type: (text) => actions().sendKeys(text).perform(),
      pressWithControl: (key) => actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform(),
      screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
