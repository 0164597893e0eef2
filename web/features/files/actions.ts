/** What the project menu and a drop can do with files. The work itself loads on demand. */
import { FileArchive, FileUp, FolderUp } from 'lucide';
import type { Session } from '../../state/session.svelte.js';
import type { MenuItem } from '../../ui/overlays.svelte.js';
import { trouble } from '../../state/trouble.svelte.js';
import { RECORDING_ENDING } from '../../base/project/names.js';
import { words } from '../../base/project/words.js';
import { downloadZip } from '../../state/sharing/download-zip.js';

const ACCEPTED = `.yaml,.yml,.lua,.json,.zip,.html,.csv,.tsv,.xlsx,.xlsm,.ini,${RECORDING_ENDING}`;

const transfer = () => import('./transfer.js');

export function fileActions(session: Session): MenuItem[] {
  return [
    { label: words.openFiles, icon: FileUp, run: () => pick(session, { accept: ACCEPTED }) },
    { label: words.openFolder, icon: FolderUp, run: () => pick(session, { webkitdirectory: true }) },
    { label: words.downloadZip, icon: FileArchive, run: () => downloadZip(session.draft) },
  ];
}

export function openDropped(session: Session, { items, files }: DataTransfer): void {
  // A drop's contents are gone once its event is over. Files that are not on disk have no entries.
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return openFiles(session, Array.from(files));
  void trouble.guard(words.notOpened, async () => {
    const { filesUnder, openPicked } = await transfer();
    await openPicked(session, await filesUnder(entries));
  });
}

function pick(session: Session, kind: { accept: string } | { webkitdirectory: true }): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true }, kind);
  input.addEventListener('change', () => openFiles(session, Array.from(input.files ?? [])));
  input.click();
}

function openFiles(session: Session, files: readonly File[]): void {
  const recording = files.length === 1 && files.find(({ name }) => name.toLowerCase().endsWith(RECORDING_ENDING));
  if (recording) return void (session.game = { recording });
  const picked = files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  void trouble.guard(words.notOpened, async () => (await transfer()).openPicked(session, picked));
}
