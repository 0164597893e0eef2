/** The README's clip, as anyone would export it. */
import { copyFileSync, statSync } from 'node:fs';
import { openClipDialog, saveClip, setStretch } from './clips.js';
import { expect, test } from './sandbox.js';

test('docs/images/play.gif', async ({ sandbox }) => {
  await sandbox.visit('#sample=stormcaller&t=0');
  const dialog = await openClipDialog(sandbox);
  await setStretch(dialog, 0, 3.6);
  const path = await saveClip(dialog);
  expect(statSync(path).size).toBeLessThan(1.5e6);
  copyFileSync(path, 'docs/images/play.gif');
});
