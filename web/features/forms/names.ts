/** The names that a project has, for pickers. */
import { Droplet, Plus } from 'lucide';
import type { Definition, Expects, SourceFile } from '#engine';
import { unmarked } from '../../base/text/help-text.js';
import { COLOR_NAMES } from '../../base/look/color-names.js';
import { descriptionOf } from '../../state/names/descriptions.svelte.js';
import { colorOf } from '../../state/views/colors.js';
import { GAME_ICONS } from '../../base/look/icons.js';
import { styleOf, type Style } from '../../state/views/style.js';
import { isLua, isTable } from '../../base/project/names.js';
import { childOf, entriesOf, itemsOf, nodeAt } from '../../base/splice/find.js';
import { isSameWord, word } from '../../base/splice/path.js';
import { parse, type Node } from '../../base/splice/tree.js';
import type { Form } from './form.svelte.js';
import { freshValue } from './fresh.js';
import { matching, type Option } from './options.js';
import { Slot } from './slot.js';
import { starterFor } from '../../base/splice/starters.js';
import { homeOf, NEW_KINDS } from './subjects.js';
import { words } from './words.js';
import { variableFor } from '../../base/text/variables.js';

/** These work undeclared. */
const FREE_KINDS = ['tag', 'event', 'cue', 'variable', 'stat'];

const ABILITY_STATS = ['Cost', 'Cooldown', 'Range', 'Charges', 'Level'];
const LASTING_EFFECT = { Duration: 'Infinite' };

export function definitionsOf(form: Form, kind: string): readonly Definition[] {
  return form.definitions.get(kind) ?? [];
}

/** Inside an ability, its own definitions go by their bare names. */
function writtenName(form: Form, { kind, name }: Definition): string {
  const prefix = form.subject?.kind === 'ability' && kind !== 'tag' ? `${form.subject.name}.` : '';
  return name.startsWith(prefix) ? name.slice(prefix.length) : name;
}

export function definitionNamed(form: Form, kind: string, name: string): Definition | undefined {
  return definitionsOf(form, kind).find((it) => it.name === name || writtenName(form, it) === name);
}

export function lookOf(kind: string, named: Pick<Definition, 'name'> & Partial<Definition>): Style {
  const known = (['ability', 'tag', 'attribute', 'cue'] as const).find((it) => it === kind);
  return styleOf(known ?? (kind === 'event' ? 'cue' : 'effect'), named);
}

/** How a colour's or an icon's name looks. */
export function previewOf(kind: string, name: string): Partial<Style> | undefined {
  if (kind === 'Color' && name) return { icon: Droplet, color: colorOf('', { color: name, icon: '' }) };
  return kind === 'IconId' && Object.hasOwn(GAME_ICONS, name) ? { icon: GAME_ICONS[name] } : undefined;
}

const keysOf = (node: Node | undefined) => itemsOf(node).flatMap((it) => (it.kind === 'map' ? mapKeys(it) : it.text));
const mapKeys = (map: Node) => entriesOf(map).map(({ key }) => key?.text ?? '');

/** The values of every such key under a node. */
function everywhere(node: Node | undefined, key: string): Node[] {
  return (node?.entries ?? []).flatMap((entry) => [
    ...(entry.key && isSameWord(entry.key.text, key) ? [entry.value] : []),
    ...everywhere(entry.value, key),
  ]);
}

/** Only those that mention the section are parsed, as a project may have hundreds. */
export function filesWith(form: Form, section: string): SourceFile[] {
  const mention = new RegExp(`^["']?${section}\\W`, 'im');
  return form.session.draft.files.filter(({ text }) => mention.test(text) && nodeAt(parse(text), [word(section)]));
}

export function inSections(form: Form, section: string): Node[] {
  return filesWith(form, section).flatMap(({ text }) => nodeAt(parse(text), [word(section)]) ?? []);
}

/** Those of every ability in the shown file. */
function tableEntries(form: Form): string[] {
  const roots = form.tree.documents.map(({ value }) => value);
  return roots
    .flatMap((root) => [...everywhere(root, 'DataTable'), ...everywhere(root, 'DamageTable')])
    .flatMap(keysOf);
}

/** Names that the engine's list of definitions does not have, read from the text. */
function localNames(form: Form, kind: string): string[] {
  const own = form.subject?.slot.node;
  const keysUnder = (key: string) => everywhere(own, key).flatMap(keysOf);
  const named = (key: string) => everywhere(own, key).map((it) => (childOf(it, word('Name')) ?? it).text);
  const readers: Record<string, (() => string[]) | undefined> = {
    unit: () => keysUnder('Units'),
    branch: () => keysUnder('SubActions'),
    damageEntry: () => keysUnder('DamageTable'),
    tableEntry: () => [...keysUnder('DataTable'), ...keysUnder('Parameters')],
    stat: () => [...ABILITY_STATS, ...tableEntries(form)],
    label: () => named('Label'),
    variable: () => [...keysUnder('Variables'), ...named('SetVariable'), ...named('As')],
    attributeSet: () => ['Core', ...inSections(form, 'AttributeSets').flatMap(keysOf)],
    unitVariable: () => inSections(form, 'UnitVariables').flatMap(keysOf),
    script: () => form.session.draft.files.map(({ name }) => name).filter(isLua),
    table: () => form.session.draft.files.map(({ name }) => name).filter(isTable),
  };
  return [...new Set(readers[kind]?.())].filter(Boolean);
}

function known(form: Form, kind: string): Option[] {
  if (kind === 'Color') return COLOR_NAMES.map((label) => ({ label, ...previewOf(kind, label) }));
  if (kind === 'IconId') return Object.entries(GAME_ICONS).map(([label, icon]) => ({ label, icon }));
  if (kind === 'event') {
    const events = form.language.schema.tags.filter(({ raisedOn }) => raisedOn !== '');
    return events.map(({ name, raisedOn }) => ({ label: name, hint: words.raisedOn(unmarked(raisedOn)) }));
  }
  const defined = definitionsOf(form, kind).map((it) => ({
    label: writtenName(form, it),
    hint: descriptionOf(it),
    ...lookOf(kind, it),
  }));
  return [...defined, ...localNames(form, kind).map((label) => ({ label }))];
}

/** Where a new definition of this kind goes, and what it starts as; undefined if forms do not make them. */
export function creation(form: Form, kind: string, name: string, lasts = false) {
  const root = form.tree.documents[0]?.value;
  const common = NEW_KINDS.find((it) => it === kind);
  const section = common && homeOf(form.language.file.fields, common);
  const starter = common && (lasts ? LASTING_EFFECT : starterFor(common));
  if (root && section && starter !== undefined)
    return Slot.root(root).child(word(section.name)).child(name).set(starter);
  const field = form.subject?.kind === 'ability' ? homeOf(form.language.record('Ability').fields, kind) : undefined;
  const value = field?.shape.kind === 'map' ? freshValue(form.language, field.shape.parts[1]) : undefined;
  return field && value !== undefined ? form.subject?.slot.child(word(field.name)).child(name).set(value) : undefined;
}

/**
 * What there is of a kind, and a new one by the name that was typed. That comes before what only resembles the name, as
 * Enter takes the first. An effect that `lasts` is held by whatever names it, so a new one cannot be instant.
 */
export function nameOptions(form: Form, kind: string, typed: string, lasts = false): Option[] {
  const found = matching(known(form, kind), typed);
  const value = typed.trim();
  if (value === '' || value.startsWith('$') || found.some(({ label }) => label === value)) return found;
  const fresh = newOption(form, kind, value, lasts);
  return fresh ? [...found.filter(({ isFar }) => !isFar), fresh, ...found.filter(({ isFar }) => isFar)] : found;
}

function newOption(form: Form, kind: string, value: string, lasts: boolean): Option | undefined {
  if (FREE_KINDS.includes(kind)) return { label: words.use(value), value, icon: Plus };
  const create = creation(form, kind, value, lasts);
  if (!create) return undefined;
  const prepare = (gesture: object) => void form.apply(create, gesture);
  return { label: words.create(words.kinds[kind] ?? kind, value), value, icon: Plus, prepare };
}

function variables(form: Form): Option[] {
  const { builtins } = form.language.schema;
  const local = ['variable', 'tableEntry', 'unit', 'unitVariable', 'attribute'].flatMap((kind) => known(form, kind));
  const all = [...local, ...builtins.map(({ name, help }) => ({ label: name, hint: unmarked(help) }))];
  return all.map((option) => ({ ...option, label: variableFor(option.label) }));
}

/** Whole values that are likely where units, a place or a team is expected. */
function likely(form: Form, expects: Expects): Option[] {
  const ofType = (wanted: string) =>
    form.language.schema.builtins.flatMap(({ name, type, help }) =>
      type === wanted ? [{ label: `$${name}`, hint: unmarked(help) }] : [],
    );
  const units = [...known(form, 'unit'), ...ofType('units')];
  if (expects === 'place') return [{ label: words.coordinates, value: '[0, 0]' }, ...ofType('point'), ...units];
  if (expects === 'aim') return [...units, ...ofType('point')];
  if (expects === 'span') return [{ label: 'Infinite', hint: words.infinite }];
  return expects === 'team' ? ofType('team') : expects.startsWith('units') ? units : [];
}

/** Completes the `$name` or `.member` that an expression ends in. */
export function expressionOptions(form: Form, expects: Expects, typed: string): Option[] {
  const [, before = '', sign, start = ''] = /^(.*)(\$|(?<=\$[\p{L}\d_]+)\.)([\p{L}\d_]*)$/u.exec(typed) ?? [];
  if (sign === undefined) return /\d/.test(typed.charAt(0)) ? [] : matching(likely(form, expects), typed);
  const options = matching(sign === '$' ? variables(form) : known(form, 'attribute'), start);
  return options.map((option) => ({ ...option, value: before + (sign === '$' ? '' : '.') + option.label }));
}
