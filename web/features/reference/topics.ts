/** The engine's schema, as topics under headings. */
import type { FieldSchema, LanguageSchema } from '#engine';
import { nameOfCategory } from '../../base/text/categories.js';
import { sectionsMatching } from '../../base/dictionary/dictionary.js';
import { language } from '../../base/text/language.js';
import { words } from './words.js';
import { PRELUDE_FILE, type BuiltInTexts } from '../../engine/protocol.js';
import { builtInName } from '../../state/views/built-ins.js';
import { childOf, entriesOf, nodeAt } from '../../base/splice/find.js';
import type { Path } from '../../base/splice/path.js';
import { parse } from '../../base/splice/tree.js';

export interface Topic {
  readonly heading: string;
  readonly name: string;
  readonly help: string;
  readonly fields: readonly FieldSchema[];
}

export function topicsOf(
  { actions, records, builtins, functions, tags }: LanguageSchema,
  builtIns: BuiltInTexts,
): Topic[] {
  const { [PRELUDE_FILE]: prelude = '', ...libraries } = builtIns;
  const events = tags.filter(({ raisedOn }) => raisedOn !== '');
  return [
    ...actions.map((action) => ({ ...action, heading: words.actions(nameOfCategory(action.category)) })),
    ...records.map((record) => ({ ...record, heading: words.records })),
    ...builtins.map(({ name, help }) => ({ heading: words.builtins, name: `$${name}`, help, fields: [] })),
    ...functions.map(({ signature, memberOf, help }) => ({
      heading: words.functions[memberOf],
      name: signature,
      help,
      fields: [],
    })),
    ...inSection(prelude, words.attributes, ['AttributeSets', 'Core']),
    ...inSection(prelude, words.damageTypes, ['DamageTypes']),
    ...inSection(prelude, words.unitVariables, ['UnitVariables']),
    ...Object.entries(libraries).flatMap(([file, text = '']) => inLibrary(text, words.library(builtInName(file)))),
    ...events.map(({ name, raisedOn }) => ({
      heading: words.events,
      name,
      help: words.raisedOn(raisedOn),
      fields: [],
    })),
  ];
}

function inSection(text: string, heading: string, path: Path): Topic[] {
  const section = nodeAt(parse(text), path);
  return (section ? entriesOf(section) : []).map(({ key, value }) => ({
    heading,
    name: key?.text ?? '',
    help: childOf(value, 'Description')?.text.trim() ?? `\`${text.slice(value.from, value.to)}\``,
    fields: [],
  }));
}

function inLibrary(text: string, heading: string): Topic[] {
  const paths = [['Abilities'], ['Actions'], ['Effects'], ['Tags'], ['AttributeSets', 'Core']];
  // Those with a library's name before their own are its inner workings.
  const isOffered = ({ name }: Topic) => name.startsWith('State.') || !name.includes('.');
  return paths.flatMap((path) => inSection(text, heading, path)).filter(isOffered);
}

/** A topic that matches keeps all of its fields. Any other keeps those that match, if some do. */
export function matching(topics: readonly Topic[], search: string): Topic[] {
  const sought = search.toLowerCase().replaceAll('$', '').split(/\s+/);
  const matches = ({ name, help }: Pick<Topic, 'name' | 'help'>) =>
    sought.every((word) => `${name} ${help}`.toLowerCase().includes(word));
  const fieldMatches = (field: FieldSchema) =>
    matches({ name: [field.name, ...field.aliases].join(), help: helpOn(field) });
  const byField = topics
    .filter((topic) => !matches(topic))
    .map((topic) => ({ ...topic, fields: topic.fields.filter(fieldMatches) }));
  const isNamed = ({ name }: Topic) => Number(matches({ name, help: '' }));
  return [
    ...topics.filter(matches).sort((a, b) => isNamed(b) - isNamed(a)),
    ...byField.filter(({ fields }) => fields.length > 0),
  ];
}

/** What the dictionary says of a search. With none, the reference keeps to GasLab's own names. */
export function fromDictionary(search: string): Topic[] {
  const labelled = (system: string, names: readonly string[] = []) =>
    names.length > 0 ? `${names.join(', ')} (${system})` : [];
  const terms = search.trim() === '' ? [] : sectionsMatching(search, language).flatMap(({ terms }) => terms);
  return terms.map((term) => ({
    heading: words.dictionary,
    name: [labelled('Unreal', term.unreal), labelled('EX-GAS', term.exgas)].flat().join(' · '),
    help: `${term.ours ? words.ours(term.ours.map((name) => `\`${name}\``).join(', ')) : words.notOurs} ${term[language]}`,
    fields: [],
  }));
}

export function helpOn({ help, shape, default: fallback }: FieldSchema): string {
  const choices = shape.kind === 'choice' ? words.oneOf(shape.choices.map((choice) => `\`${choice}\``).join(', ')) : '';
  return [help, choices, fallback && words.byDefault(fallback)].filter(Boolean).join(' ');
}
