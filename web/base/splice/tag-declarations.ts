/** Edits of a file's `Tags` section, which may be a list or a nested map. */
import type { TagMove } from '#engine';
import type { Value } from './flow.js';
import { insertItem, move, read, remove, renameKey, setValue } from './operations.js';
import { word, type Path } from './path.js';

export function isMap(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}

/** The innermost declared parent that can take a tag, and what is left of the name there. */
function nestOf(text: string, name: string): { path: Path; rest: string; takesKeys: boolean } {
  let path: Path = [word('Tags')];
  let [data, rest] = [read(text, path), name];
  while (isMap(data)) {
    // A parent whose value is text may have a description there.
    const parent = Object.entries(data).find(([key, value]) => rest.startsWith(`${key}.`) && typeof value !== 'string');
    if (!parent) break;
    [path, data, rest] = [[...path, parent[0]], parent[1], rest.slice(parent[0].length + 1)];
  }
  return { path, rest, takesKeys: isMap(data) || (data === null && path.length > 1) };
}

export function declareTag(text: string | null, name: string, body: Value = null): string | null {
  if (text === null) return null;
  const { path, rest, takesKeys } = nestOf(text, name);
  if (takesKeys) return setValue(text, [...path, rest], body ?? {});
  return insertItem(text, path, Infinity, body === null ? rest : { [rest]: body });
}

/** Takes a declaration to its new parent, with what is under it; and with its comments, unless it changes its form. */
export function moveTag(text: string, { path, name }: TagMove): string | null {
  const isKey = typeof path.at(-1) === 'string';
  const nest = nestOf(text, name);
  if (isKey === nest.takesKeys) {
    const renamed = isKey ? renameKey(text, path, nest.rest) : setValue(text, path, nest.rest);
    const moved = renamed && move(renamed, isKey ? [...path.slice(0, -1), nest.rest] : path, nest.path, Infinity);
    if (moved !== null) return moved;
  }
  return declareTag(remove(text, path), name, isKey ? (read(text, path) as Value) : null);
}
