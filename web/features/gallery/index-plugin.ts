/** A Vite plugin that indexes samples/ at build time, as the module `virtual:samples`. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, parse as parsePath, sep } from 'node:path';
import type { Plugin } from 'vite';
import { parseDocument } from 'yaml';

const INDEX = 'virtual:samples';
const TEXTS = 'virtual:sample-texts/';
const GROUPS = ['showcase', 'starters', 'heroes', 'spellbook'];
const MAIN_FILE = 'main.yaml';
/** The heroes' folder is a project too. It has no main file to describe it. */
const ALL_HEROES = {
  id: 'six-heroes',
  group: 'heroes',
  title: 'All Six Heroes',
  mechanic: 'Balance',
  description: 'Every hero in one project. Open Balance, and see in Match-ups who beats whom, and with which items.',
  look: { color: 'gold', icon: 'swords' },
};

/** A project's files as [name, path], its main file first. */
function filesOf(path: string): [string, string][] {
  if (statSync(path).isFile()) return [[parsePath(path).base, path]];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(ya?ml|lua|[ct]sv)$/.test(name),
  );
  names.sort((a, b) => Number(b === MAIN_FILE) - Number(a === MAIN_FILE) || a.localeCompare(b, 'en'));
  return names.map((name) => [name.replaceAll(sep, '/'), join(path, name)]);
}

function describe(id: string, group: string, mainPath: string) {
  const text = readFileSync(mainPath, 'utf8');
  const header = (name: string) => new RegExp(`^# ${name}: *(.+)$`, 'm').exec(text)?.[1]?.trim();
  const field = (name: string) => new RegExp(`\\b${name}: *['"]?([#\\w-]+)`).exec(text)?.[1] ?? '';
  const description = parseDocument(text).get('Description');
  return {
    id,
    group,
    title: header('Title') ?? id,
    mechanic: header('Mechanic') ?? '',
    description: typeof description === 'string' ? description.trim() : '',
    // A card looks like the first thing in its file that has a look.
    look: { color: field('Color'), icon: field('Icon') },
  };
}

function findSamples(root: string) {
  const own = GROUPS.filter((group) => existsSync(join(root, group))).flatMap((group) =>
    readdirSync(join(root, group), { withFileTypes: true })
      .filter((entry) => entry.isDirectory() || entry.name.endsWith('.yaml'))
      .map((entry) => ({ id: parsePath(entry.name).name, group, files: filesOf(join(root, group, entry.name)) })),
  );
  return [...own, { ...ALL_HEROES, files: filesOf(join(root, ALL_HEROES.group)) }];
}

function indexModule(root: string): string {
  const entries = findSamples(root).flatMap(({ id, group, files: [main] }) => {
    if (!main) return [];
    const load = `() => import(${JSON.stringify(TEXTS + id)})`;
    const card = id === ALL_HEROES.id ? ALL_HEROES : describe(id, group, main[1]);
    return `{ ...${JSON.stringify(card)}, load: ${load} }`;
  });
  return `export default [${entries.join(',\n')}];`;
}

/** One module a project, so that opening a sample is one request. */
function textsModule(root: string, id: string): string {
  const files = findSamples(root).find((sample) => sample.id === id)?.files ?? [];
  const entries = files.map(([name], index) => `{ name: ${JSON.stringify(name)}, text: text${index} }`);
  const imports = files.map(([, path], index) => `import text${index} from ${JSON.stringify(`${path}?raw`)};`);
  return `${imports.join('\n')}\nexport default [${entries.join(', ')}];`;
}

export function sampleIndex(root: string): Plugin {
  return {
    name: 'gaslab-samples',
    resolveId: (id) => (id === INDEX || id.startsWith(TEXTS) ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${INDEX}`) return indexModule(root);
      return id.startsWith(`\0${TEXTS}`) ? textsModule(root, id.slice(TEXTS.length + 1)) : undefined;
    },
  };
}
