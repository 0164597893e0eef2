/** The forms as a user meets them. */
import type { Locator } from '@playwright/test';
import { expect, type Sandbox } from './sandbox.js';

/** A form, or a group within one. */
export class Fields {
  readonly root: Locator;

  constructor(root: Locator) {
    this.root = root;
  }

  group(name: string): Fields {
    return new Fields(this.root.getByRole('group', { name, exact: true }).first());
  }

  button(name: string | RegExp): Locator {
    return this.root.getByRole('button', { name, exact: true });
  }

  input(name: string): Locator {
    return this.root.getByLabel(name, { exact: true }).and(this.root.locator('input, select, textarea'));
  }

  /** A block's heading, by which it is opened and moved. */
  get title(): Locator {
    return this.root.locator('.title').first();
  }

  /** Presses a field's own button, and types its value into the row that appears. */
  async add(field: string, value?: string): Promise<void> {
    await this.button(`Add ${field}`).last().click();
    if (value !== undefined) await this.enter(value);
  }

  /** Searches the list that a button opens, and clicks a suggestion. */
  async pick(button: string, typed: string, option = typed): Promise<void> {
    await this.button(button).last().click();
    await this.choose(typed, option);
  }

  async choose(typed: string, option = typed): Promise<void> {
    await expect(this.root.locator('input:focus')).toBeVisible();
    await this.root.page().keyboard.type(typed);
    await this.root.page().getByRole('listbox').getByText(option, { exact: true }).last().click();
  }

  async enter(value: string): Promise<void> {
    await this.root.locator('input:focus').pressSequentially(value);
    await this.root.page().keyboard.press('Enter');
  }
}

export async function showForm(sandbox: Sandbox): Promise<Fields> {
  await sandbox.button('Form').click();
  return new Fields(sandbox.page.getByRole('form'));
}

export async function createInForm(sandbox: Sandbox, kind: string, name: string): Promise<void> {
  await sandbox.choose('New definition', `New ${kind}`);
  await sandbox.page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
  await sandbox.page.keyboard.press('Enter');
  await expect(sandbox.page.getByRole('form', { name })).toBeVisible();
}

/** Looks at the text, and comes back. */
export async function expectText(sandbox: Sandbox, text: string): Promise<void> {
  await sandbox.button('Text').click();
  await expect.poll(async () => (await sandbox.editor.locator('.cm-line').allTextContents()).join('\n')).toBe(text);
  await sandbox.button('Form').click();
}
