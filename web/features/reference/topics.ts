/** The engine's schema, as topics under headings. */
import type { FieldSchema, LanguageSchema } from '#engine';
import { nameOfCategory } from '../../base/text/categories.js';
import { words } from './words.js';
import { entriesOf, nodeAt } from '../../base/splice/find.js';
import type { Path } from '../../base/splice/path.js';
import { parse } from '../../base/splice/tree.js';

export interface Topic {
  readonly heading: string;
  readonly name: string;
  readonly help: string;
  readonly fields: readonly FieldSchema[];
}

export function topicsOf({ actions, records, builtins, functions, tags }: LanguageSchema, prelude: string): Topic[] {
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
    ...inPrelude(prelude, words.attributes, ['AttributeSets', 'Core']),
    ...inPrelude(prelude, words.damageTypes, ['DamageTypes']),
    ...inPrelude(prelude, words.unitVariables, ['UnitVariables']),
    ...events.map(({ name, raisedOn }) => ({
      heading: words.events,
      name,
      help: words.raisedOn(raisedOn),
      fields: [],
    })),
  ];
}

function inPrelude(prelude: string, heading: string, path: Path): Topic[] {
  const section = nodeAt(parse(prelude), path);
  return (section ? entriesOf(section) : []).map(({ key, value }) => ({
    heading,
    name: key?.text ?? '',
    help: `\`${prelude.slice(value.from, value.to)}\``,
    fields: [],
  }));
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

export function helpOn({ help, shape, default: fallback }: FieldSchema): string {
  const choices = shape.kind === 'choice' ? words.oneOf(shape.choices.map((choice) => `\`${choice}\``).join(', ')) : '';
  return [help, choices, fallback && words.byDefault(fallback)].filter(Boolean).join(' ');
}
