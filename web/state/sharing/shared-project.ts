/** What others get of a project. A folder's other YAML and tables, such as a container's settings, may hold secrets. */
import { foreignNames, namedTables } from '../../engine/client.js';
import { isTable, isYaml } from '../../base/project/names.js';
import type { ProjectText } from '../../base/project/project-text.js';

export interface SharedProject extends ProjectText {
  readonly leftOut: readonly string[];
}

export async function sharedProjectOf({ title, files }: ProjectText): Promise<SharedProject> {
  const yaml = files.filter(({ name }) => isYaml(name));
  const names = await foreignNames(yaml);
  // With no other YAML they are not passed over: they are the project, and its errors are on the screen.
  const leftOut = new Set(names.length === yaml.length ? [] : names);
  const tables = files.map(({ name }) => name).filter(isTable);
  const named = yaml.length > 0 && tables.length > 0 ? await namedTables(files) : tables;
  for (const name of tables) if (!named.includes(name)) leftOut.add(name);
  return { title, files: files.filter(({ name }) => !leftOut.has(name)), leftOut: [...leftOut] };
}
