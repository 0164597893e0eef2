import type { SourceFile } from '#engine';
import { isYaml } from './names.js';

/** A project as it travels: in a link, a zip or a folder. */
export interface ProjectText {
  readonly title: string;
  readonly files: readonly SourceFile[];
  /** An earlier release stored it, so it may need an upgrade. */
  readonly isOld?: boolean;
}

/** If one folder holds every file, that folder is the project, and names it. */
export function withoutSharedFolder(project: ProjectText): ProjectText {
  const [folder = ''] = project.files[0]?.name.split('/') ?? [];
  if (folder === '' || !project.files.every(({ name }) => name.startsWith(`${folder}/`))) return project;
  return {
    title: folder,
    files: project.files.map(({ name, text }) => ({ name: name.slice(folder.length + 1), text })),
  };
}

/** The first file is the one that opens: `main.yaml` if there is one, and Lua and tables last. */
export function inReadingOrder(files: readonly SourceFile[]): SourceFile[] {
  const rank = ({ name }: SourceFile) => (name === 'main.yaml' ? 0 : isYaml(name) ? 1 : 2);
  return files.toSorted((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, 'en'));
}
