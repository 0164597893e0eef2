/** What a file has that gets a form of its own. */
import type { DefinitionKind, FieldSchema, ValueShape } from '#engine';
import { stemOf } from '../../base/project/names.js';
import { isSameWord, word } from '../../base/splice/path.js';
import { resolved } from '../../base/splice/find.js';
import type { Node, Tree } from '../../base/splice/tree.js';
import { fieldNamed, type Language } from './language.js';
import { Slot } from './slot.js';

export interface Subject {
  /** The section that it is in. */
  readonly section: string;
  readonly name: string;
  readonly kind: DefinitionKind | undefined;
  readonly shape: ValueShape;
  readonly slot: Slot;
}

const KINDS = ['effect', 'ability', 'scenario', 'preset', 'cue', 'calculation', 'action', 'damageType'] as const;
export type NewKind = (typeof KINDS)[number];
export const NEW_KINDS: readonly NewKind[] = KINDS;

/** The record that each name of a map leads to. */
function recordUnder({ shape }: FieldSchema): string {
  return shape.kind === 'map' && shape.parts[1].kind === 'record' ? shape.parts[1].record : '';
}

/** Of a file's or an ability's fields, the one that holds definitions of a kind. */
export function homeOf(fields: readonly FieldSchema[], kind: string): FieldSchema | undefined {
  if (kind === 'branch') return fields.find(({ shape }) => shape.kind === 'map' && shape.parts[1].kind === 'actions');
  return fields.find((field) => isSameWord(recordUnder(field), kind === 'action' ? 'project action' : kind));
}

function inSection(language: Language, root: Slot, field: FieldSchema): Subject[] {
  const { name: section, shape } = field;
  const slot = root.child(word(section));
  if (!slot.node || (shape.kind !== 'map' && shape.kind !== 'record')) return [];
  if (shape.kind === 'record' || ['expression', 'name'].includes(shape.parts[1].kind))
    return [{ section, name: section, kind: undefined, shape, slot }];
  const kind = KINDS.find((it) => homeOf(language.file.fields, it) === field);
  return slot.keys.map((name) => ({ section, name, kind, shape: shape.parts[1], slot: slot.child(name) }));
}

/** More than anyone could scroll through. Aliases of aliases reach any size in a few lines. */
const MOST_NODES = 10_000;

export function isTooLarge(top: Node | undefined): boolean {
  let count = 0;
  const overflows = (node: Node): boolean =>
    ++count > MOST_NODES || resolved(node).entries.some(({ value }) => overflows(value));
  return top !== undefined && overflows(top);
}

/** In the order written, after the file's own ability if it is a skill file. */
export function subjectsOf(language: Language, file: string, tree: Tree): Subject[] {
  const roots = tree.documents.map(({ value }) => Slot.root(value));
  const isSkillField = (key: string) => !fieldNamed(language.file, key) && fieldNamed(language.record('Ability'), key);
  const skill = roots.find(({ keys }) => keys.some(isSkillField));
  const sections = roots.flatMap((root) => language.file.fields.flatMap((field) => inSection(language, root, field)));
  sections.sort((a, b) => a.slot.from - b.slot.from);
  if (!skill) return sections;
  const section = homeOf(language.file.fields, 'ability')?.name ?? '';
  const shape = { kind: 'record', record: 'Ability' } as const;
  return [{ section, name: stemOf(file), kind: 'ability', shape, slot: skill }, ...sections];
}

/** The project's rules, in a file that does not have them yet. */
export function unwrittenRules(language: Language, tree: Tree): Subject[] {
  const field = fieldNamed(language.file, 'Rules');
  const root = tree.documents[0]?.value;
  if (!field || !root) return [];
  const slot = Slot.root(root).child(word(field.name));
  return [{ section: field.name, name: field.name, kind: undefined, shape: field.shape, slot }];
}
