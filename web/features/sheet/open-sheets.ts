import { words } from '../../base/project/words.js';
import type { Session } from '../../state/session.svelte.js';
import { trouble } from '../../state/trouble.svelte.js';
import { openDialog } from '../../ui/dialogs.js';

export function openSheets(session: Session): void {
  void trouble.guard(words.notOpened, async () => {
    openDialog((await import('./SheetsDialog.svelte')).default, { session });
  });
}
