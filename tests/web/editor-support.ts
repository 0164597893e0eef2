/** The engine's editor, and the repository's own projects to try it on. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { loadEngine, type Position, type SourceFile } from '#engine';

const repository = join(import.meta.dirname, '../..');

export const engine = await loadEngine();
export const editor = engine.editor();

export const FILE = 'main.yaml';
export const CURSOR = '‸';

export function readProject(path: string): SourceFile[] {
  const whole = join(repository, path);
  if (statSync(whole).isFile()) return [{ name: basename(whole), text: readFileSync(whole, 'utf8') }];
  const names = readdirSync(whole, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(ya?ml|lua|csv)$/.test(name),
  );
  return names.map((name) => ({ name, text: readFileSync(join(whole, name), 'utf8') }));
}

/** Every sample and every case. */
export function projectPaths(): string[] {
  const inside = (folder: string) =>
    readdirSync(join(repository, folder), { withFileTypes: true })
      .filter((entry) => entry.isDirectory() || entry.name.endsWith('.yaml'))
      .map(({ name }) => `${folder}/${name}`);
  return [
    ...inside('samples').flatMap((each) => (each.endsWith('.yaml') ? each : inside(each))),
    ...inside('tests/cases'),
  ];
}

/** Gives the editor a text with a cursor in it, as the only file. */
export function type(marked: string, file = FILE): Position {
  const lines = marked.slice(0, marked.indexOf(CURSOR)).split('\n');
  editor.update([{ name: file, text: marked.replace(CURSOR, '') }]);
  return { file, line: lines.length, column: Array.from(lines.at(-1) ?? '').length + 1 };
}
