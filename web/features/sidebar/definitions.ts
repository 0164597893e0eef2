/** Making, copying and deleting definitions, as edits of the project's files. Each gives null if it cannot be done safely. */
import type { NameKind, OutlineEntry, SourceFile, Use } from '#engine';
import { offsetsIn, withFile } from '../../base/splice/text-edits.js';
import { starterFor } from '../../base/splice/starters.js';
import { isYaml } from '../../base/project/names.js';
import type { Value } from '../../base/splice/flow.js';
import { duplicate, pathAt, read, remove, setValue } from '../../base/splice/operations.js';
import { word, type Path, type Word } from '../../base/splice/path.js';

type Files = readonly SourceFile[];

/** The section, or the ability's field, that holds each kind. */
const HOLDERS = {
  ability: word('Abilities'),
  effect: word('Effects'),
  scenario: word('Scenarios'),
  preset: word('Presets'),
  projectile: word('Projectiles'),
  area: word('Areas'),
  branch: word('SubActions'),
  cue: word('Cues'),
  calculation: word('Calculations'),
  action: word('Actions'),
  damageType: word('DamageTypes'),
  unitVariable: word('UnitVariables'),
  attributeSet: word('AttributeSets'),
} satisfies Partial<Record<NameKind, Word>>;

export type Creatable = keyof typeof HOLDERS | 'attribute';

/** Where a new definition goes: in a map of a file, or with no path, in a skill file of its own beside that file. */
export interface Home {
  readonly file: string;
  readonly path: Path | null;
}

function isSkillFile({ kind, path, place }: OutlineEntry): boolean {
  return kind === 'ability' && place !== null && path.length === 0;
}

/** The file shown, if it has others of the kind or no file has; otherwise with the last of them. */
export function homeFile(files: Files, shown: string, kin: readonly OutlineEntry[]): string {
  const homes = kin.flatMap(({ place, isBuiltIn }) => (place && !isBuiltIn ? place.file : []));
  const yaml = files.map(({ name }) => name).filter(isYaml);
  if (homes.length > 0) return homes.includes(shown) ? shown : (homes.at(-1) ?? shown);
  return yaml.includes(shown) ? shown : (yaml[0] ?? 'main.yaml');
}

export function homeOf(
  files: Files,
  shown: string,
  entries: readonly OutlineEntry[],
  kind: Creatable,
  owner?: OutlineEntry,
): Home {
  if (kind === 'attribute') {
    const file = homeFile(
      files,
      shown,
      owner && !owner.isBuiltIn ? [owner] : entries.filter((each) => each.kind === kind),
    );
    return { file, path: [HOLDERS.attributeSet, owner?.name ?? ''] };
  }
  // At a skill file's top, `Effects` would be the section.
  if (owner?.place)
    return { file: owner.place.file, path: [...owner.path, kind !== 'effect' ? HOLDERS[kind] : ownEffects(owner)] };
  const kin = entries.filter((each) => each.kind === kind && each.owner === '');
  const file = homeFile(files, shown, kin);
  const followsSkills = kin.some((each) => isSkillFile(each) && each.place?.file === file);
  return { file, path: followsSkills ? null : [HOLDERS[kind]] };
}

function ownEffects(ability: OutlineEntry): Word {
  return isSkillFile(ability) ? word('Modifiers') : word('Modifiers', 'Effects');
}

function firstBody(kind: Creatable): Value {
  if (kind === 'branch') return [];
  if (kind === 'unitVariable') return 0;
  return kind === 'attributeSet' ? {} : starterFor(kind);
}

/** Null if the project has that file already. */
function withSkillFile(files: Files, beside: string, ability: string, text: string): Files | null {
  const name = `${beside.slice(0, beside.lastIndexOf('/') + 1)}${ability}.yaml`;
  return /[\\/<>:]|^\./.test(ability) || files.some((file) => file.name === name) ? null : [...files, { name, text }];
}

export function withNew(files: Files, { file, path }: Home, kind: Creatable, name: string): Files | null {
  if (!path) return withSkillFile(files, file, name, 'MainActions: []\n');
  return withFile(files, file, (text) => setValue(text, [...path, name], firstBody(kind)));
}

/** The keys at a skill file's top that are sections, and so no part of its ability. */
function sectionsBeside(skill: OutlineEntry, entries: readonly OutlineEntry[]): Set<string | number | undefined> {
  const others = entries.filter(
    (each) => each.place?.file === skill.place?.file && each !== skill && each.owner !== skill.name,
  );
  return new Set(['Rules', ...others.map(({ path }) => path[0])]);
}

function withoutKeys(text: string, isDropped: (key: string) => boolean): string | null {
  const keys = Object.keys(read(text, []) ?? {}).filter(isDropped);
  return keys.reduce<string | null>((left, key) => left && remove(left, [key]), text);
}

export function withCopy(
  files: Files,
  entries: readonly OutlineEntry[],
  entry: OutlineEntry,
  name: string,
): Files | null {
  const file = files.find((each) => each.name === entry.place?.file);
  if (!file) return null;
  if (!isSkillFile(entry)) return withFile(files, file.name, (text) => duplicate(text, entry.path, name));
  const sections = sectionsBeside(entry, entries);
  const ability = withoutKeys(file.text, (key) => sections.has(key));
  return ability === null ? null : withSkillFile(files, file.name, name, ability);
}

export function without(files: Files, entries: readonly OutlineEntry[], entry: OutlineEntry): Files | null {
  const file = entry.place?.file ?? '';
  if (!isSkillFile(entry)) return withFile(files, file, (text) => remove(text, entry.path));
  const sections = sectionsBeside(entry, entries);
  const left = withFile(files, file, (text) => withoutKeys(text, (key) => !sections.has(key)));
  // A file with nothing left in it goes too, unless it is the last.
  return left?.filter(({ name, text }) => name !== file || left.length === 1 || /^\s*[^\s#{}]/m.test(text)) ?? null;
}

/** Takes a tag out wherever it is a key or a whole value; in an expression, it stays. */
export function withoutTag(files: Files, tag: string, uses: readonly Use[]): Files | null {
  const lastFirst = uses.toSorted(({ place: a }, { place: b }) => b.line - a.line || b.column - a.column);
  return lastFirst.reduce<Files | null>((left, { place, role }) => {
    if (!files.some(({ name }) => name === place.file)) return left;
    return withFile(left, place.file, (text) => {
      const offset = offsetsIn(text)(place.line, place.column);
      const path = pathAt(text, offset);
      const value = read(text, path);
      const isWhole = typeof value === 'string' && `${value}.`.startsWith(`${tag}.`);
      if (role !== 'defines') return isWhole ? remove(text, path) : text;
      // A parent's lone child is written as its value.
      const key = path.at(-1);
      const isLoneChild = typeof value === 'string' && typeof key === 'string' && !text.startsWith(key, offset);
      return isLoneChild ? setValue(text, path, null) : remove(text, path);
    });
  }, files);
}
