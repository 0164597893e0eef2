/** What others get of a project. A folder's other YAML, such as a container's settings, may hold secrets. */
import { foreignNames } from '../../engine/client.js';
import { isLua } from '../../base/project/names.js';
import type { ProjectText } from '../../base/project/project-text.js';

export interface SharedProject extends ProjectText {
  readonly leftOut: readonly string[];
}

export async function sharedProjectOf({ title, files }: ProjectText): Promise<SharedProject> {
  const foreign = new Set(await foreignNames(files));
  const own = files.filter(({ name }) => !foreign.has(name));
  // With no other YAML they are not passed over: they are the project, and its errors are on the screen.
  if (own.every(({ name }) => isLua(name))) return { title, files, leftOut: [] };
  return { title, files: own, leftOut: [...foreign] };
}
