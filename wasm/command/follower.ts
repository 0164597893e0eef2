/** Reads a folder's project again whenever it changes. It polls: watchers miss the renames by which editors save. */
import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, join, sep } from 'node:path';

const POLL_MS = 150;
/** The engine's own limit. */
const MOST_MEGABYTES = 64;
/** Keeps a poll quick if someone names their home folder. */
const MOST_ENTRIES = 20_000;

interface Source {
  readonly name: string;
  readonly path: string;
  readonly stats: Stats;
}

function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ELOOP'].includes((error as NodeJS.ErrnoException).code ?? '');
}

/** Nothing for a link that leads out of the folder, or nowhere. */
function sourceAt(folder: string, name: string): Source | undefined {
  try {
    const path = realpathSync(join(folder, name));
    const stats = statSync(path);
    return path.startsWith(join(folder, sep)) && stats.isFile() ? { name, path, stats } : undefined;
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** As `gaslab run` finds them: hidden names and `node_modules` are skipped, and links to folders are not followed. */
function sourcesIn(folder: string): Source[] {
  const sources: Source[] = [];
  const subfolders = [''];
  let entries = 0;
  for (const within of subfolders) {
    for (const entry of readdirSync(join(folder, within), { withFileTypes: true })) {
      if (++entries > MOST_ENTRIES)
        throw new Error(`It has over ${MOST_ENTRIES} files. Name the project's own folder.`);
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (entry.isDirectory()) subfolders.push(`${within}${entry.name}/`);
      const source = /\.(ya?ml|lua|[ct]sv)$/i.test(entry.name) ? sourceAt(folder, within + entry.name) : undefined;
      if (source) sources.push(source);
    }
  }
  return sources.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** One that is not text goes as its bytes. The page then refuses it, as it does one that is opened there. */
function contentsOf({ name, path }: Source) {
  const bytes = readFileSync(path);
  const encodings: Partial<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };
  const decoder = new TextDecoder(encodings[bytes.toString('hex', 0, 2)] ?? 'utf-8', { fatal: true });
  try {
    return { name, text: decoder.decode(bytes) };
  } catch {
    return { name, base64: bytes.toString('base64') };
  }
}

function readAll(sources: readonly Source[], along: readonly Source[] = []) {
  const bytes = [...sources, ...along].reduce((sum, { stats }) => sum + stats.size, 0);
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw new Error(`It has over ${MOST_MEGABYTES} MB of YAML, Lua and tables.`);
  return sources.map(contentsOf);
}

/** A game's folder has other tables, so only those that the text mentions are read. */
function filesOf(sources: readonly Source[]) {
  const isTable = ({ name }: Source) => /\.[ct]sv$/i.test(name);
  const texts = sources.filter((source) => !isTable(source));
  const files = readAll(texts);
  const lines = files.flatMap(({ text = '' }) => (/table/i.test(text) ? text.split('\n') : []));
  const mentions = lines
    .filter((line) => /\.[ct]sv/i.test(line))
    .join()
    .normalize();
  const tables = sources.filter((source) => isTable(source) && mentions.includes(basename(source.name).normalize()));
  return [...files, ...readAll(tables, texts)];
}

export class Follower {
  readonly #folder: string;

  /** `folder` is a real path, with no link in it. */
  constructor(folder: string) {
    this.#folder = folder;
  }

  /**
   * Tells the state now and after each change, as one line of JSON: `{format, title, files}`, or `{format, title,
   * error}`. Returns a function that stops it.
   */
  follow(tell: (state: string) => void): () => void {
    let told: string | undefined;
    const tellOnce = (version: string, read: () => object) => {
      if (version !== told) tell(JSON.stringify({ format: 1, title: basename(this.#folder), ...read() }));
      told = version;
    };
    const look = () => {
      try {
        const sources = sourcesIn(this.#folder);
        const version = sources.map(({ name, stats }) => [name, stats.ino, stats.size, stats.ctimeMs]).join();
        tellOnce(version, () => ({ files: filesOf(sources) }));
      } catch (error) {
        const { message } = error as Error;
        tellOnce(message, () => ({ error: message }));
      }
    };
    look();
    const timer = setInterval(look, POLL_MS);
    return () => clearInterval(timer);
  }
}
