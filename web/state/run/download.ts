import { fileNameFor } from '../../base/project/names.js';
import { saveFile } from '../../base/save-file.js';
import { t } from '../../base/text/index.js';
import type { RunView } from '../../engine/run-view.js';
import { notices } from '../../ui/notices.svelte.js';

/** Saves something made from a run, under its scenario's name. */
export async function download(run: RunView, ending: string, content: Promise<Blob>): Promise<void> {
  try {
    saveFile(`${fileNameFor(run.summary.scenario)}-${ending}`, await content);
  } catch {
    notices.show(t.export.failed);
  }
}
