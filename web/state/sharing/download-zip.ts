import { fileNameFor } from '../../base/project/names.js';
import type { ProjectText } from '../../base/project/project-text.js';
import { words } from '../../base/project/words.js';
import { saveFile } from '../../base/save-file.js';
import { trouble } from '../trouble.svelte.js';

export function downloadZip(project: ProjectText): void {
  void trouble.guard(words.notSaved, async () => {
    const { writeZip } = await import('../../base/project/zip.js');
    saveFile(`${fileNameFor(project.title)}.zip`, new Blob([writeZip(project)], { type: 'application/zip' }));
  });
}
