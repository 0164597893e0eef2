/** The names of a project's files: paths with `/`, inside the project. */

/** A skill file's ability is named after its file. */
export const LONE_STEM = 'Skill';
export const LONE_FILE = `${LONE_STEM}.yaml`;

/** That of a game's stream as a file. */
export const RECORDING_ENDING = '.gasrec';

/** Whether it stays inside a folder wherever it is unpacked, and cannot be taken for the prelude. */
export function isInside(name: string): boolean {
  return !/^[a-z]:|^<|[\\\p{Cc}]/iu.test(name) && name.split('/').every((part) => !/^\.{0,2}$/.test(part));
}

/** A game may call its files anything, such as `../data/Bolt.yaml`. This is the name without what leads outside. */
export function insideName(name: string): string {
  return name
    .split(/[\\/]/)
    .filter((part) => isInside(part))
    .join('/');
}

/** Whether it is hidden or in `node_modules`, where no project's files are looked for. */
export function isSkipped(name: string): boolean {
  return name.split('/').some((part) => part.startsWith('.') || part === 'node_modules');
}

/** Whether a project can have it. */
export function isSource(name: string): boolean {
  return (isYaml(name) || isLua(name) || isTable(name)) && !isSkipped(name);
}

export function isYaml(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

export function isTable(name: string): boolean {
  return /\.[ct]sv$/i.test(name);
}

export function isLua(name: string): boolean {
  return /\.lua$/i.test(name);
}

export function baseNameOf(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

/** `stem.ending`, or `stem2.ending` if that is taken, and so on. */
export function freeName(stem: string, ending: string, isTaken: (name: string) => boolean): string {
  let name = stem + ending;
  for (let count = 2; isTaken(name); count++) name = `${stem}${count}${ending}`;
  return name;
}

export function stemOf(name: string): string {
  return name.replace(/^.*\/|\.[^./]*$/g, '');
}

/** A title, as a name that every file system takes. */
export function fileNameFor(title: string): string {
  const letters = title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'project';
  return Array.from(letters).slice(0, 60).join('');
}
