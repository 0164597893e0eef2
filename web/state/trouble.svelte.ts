/** What could not be opened or saved. It stays up until it is dismissed, as a passing notice is easy to miss. */
import { Refusal } from '../base/project/refusal.js';
import { words } from '../base/project/words.js';

class Trouble {
  current = $state.raw<{ readonly title: string; readonly text: string } | null>(null);

  /** Undefined, with the reason shown, if `action` fails. */
  async guard<Result>(title: string, action: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await action();
    } catch (error) {
      this.current = { title, text: error instanceof Refusal ? error.message : words.unexpected(String(error)) };
      return undefined;
    }
  }
}

export const trouble = new Trouble();
