import type { RunView } from '../../../engine/run-view.js';
import { fileNameFor } from '../../../base/project/names.js';
import { t } from '../../../base/text/index.js';
import type { Lanes } from '../lanes.svelte.js';
import { notices } from '../../../ui/notices.svelte.js';
import { timelinePng } from './picture.js';
import { saveFile } from '../../../base/save-file.js';

export async function download(run: RunView, ending: string, content: Promise<Blob>): Promise<void> {
  try {
    saveFile(`${fileNameFor(run.summary.scenario)}-${ending}`, await content);
  } catch {
    notices.show(t.export.failed);
  }
}

export const EXPORTS: Record<'png' | 'csv' | 'json', (run: RunView, lanes: Lanes) => Promise<void>> = {
  png: (run, lanes) => download(run, 'timeline.png', timelinePng(run, lanes)),
  csv: (run) => download(run, 'attributes.csv', run.remote.read('attributesCsv')),
  json: (run) => download(run, 'trace.json', run.remote.read('traceJson')),
};
