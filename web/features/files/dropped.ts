/** The files of a drop, at any depth. Folders inside it such as `.git` and `node_modules` are not even listed. */
import { Allowance } from '../../base/project/allowance.js';
import { isSkipped, isSource, isTable } from '../../base/project/names.js';
import type { Picked } from './read.js';

export async function filesUnder(entries: readonly FileSystemEntry[]): Promise<Picked[]> {
  const found: Picked[] = [];
  const allowance = new Allowance();

  async function visit(entry: FileSystemEntry, path: string): Promise<void> {
    if (isFolder(entry)) {
      for (const child of await childrenOf(entry)) {
        const isWanted = child.isDirectory ? !isSkipped(child.name) : isSource(child.name);
        if (isWanted) await visit(child, `${path}/${child.name}`);
      }
      return;
    }
    // Most tables are never read.
    if (!isTable(path)) allowance.takeFile();
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    found.push({ path, file });
  }

  // A folder that is dropped alone is the project, whatever its name.
  const wanted = entries.filter(({ isDirectory, name }) => entries.length === 1 || !isDirectory || !isSkipped(name));
  for (const entry of wanted) await visit(entry, entry.name);
  return found;
}

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}

/** A reader gives a hundred or so at a time. */
async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}
