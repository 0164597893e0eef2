import type { RunView } from '../../../engine/run-view.js';
import type { Lanes } from '../lanes.svelte.js';
import { timelinePng } from './picture.js';
import { download } from '../../../state/run/download.js';

export const EXPORTS: Record<'png' | 'csv' | 'json', (run: RunView, lanes: Lanes) => Promise<void>> = {
  png: (run, lanes) => download(run, 'timeline.png', timelinePng(run, lanes)),
  csv: (run) => download(run, 'attributes.csv', run.remote.read('attributesCsv')),
  json: (run) => download(run, 'trace.json', run.remote.read('report')),
};
