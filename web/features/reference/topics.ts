/** The engine's schema, as topics under headings. */
import type { FieldSchema, LanguageSchema } from '#engine';
import { nameOfCategory } from '../../base/text/categories.js';
import { words } from './words.js';

export interface Topic {
  readonly heading: string;
  readonly name: string;
  readonly help: string;
  readonly fields: readonly FieldSchema[];
}

export function topicsOf({ actions, records, builtins, tags }: LanguageSchema): Topic[] {
  const events = tags.filter(({ raisedOn }) => raisedOn !== '');
  return [
    ...actions.map((action) => ({ ...action, heading: words.actions(nameOfCategory(action.category)) })),
    ...records.map((record) => ({ ...record, heading: words.records })),
    ...builtins.map(({ name, help }) => ({ heading: words.builtins, name: `$${name}`, help, fields: [] })),
    ...events.map(({ name, raisedOn }) => ({
      heading: words.events,
      name,
      help: words.raisedOn(raisedOn),
      fields: [],
    })),
  ];
}

/** A topic that matches keeps all of its fields. Any other keeps those that match, if some do. */
export function matching(topics: readonly Topic[], search: string): Topic[] {
  const sought = search.toLowerCase().split(/\s+/);
  const matches = ({ name, help }: Pick<Topic, 'name' | 'help'>) =>
    sought.every((word) => `${name} ${help}`.toLowerCase().includes(word));
  const byField = topics
    .filter((topic) => !matches(topic))
    .map((topic) => ({ ...topic, fields: topic.fields.filter(matches) }));
  return [...topics.filter(matches), ...byField.filter(({ fields }) => fields.length > 0)];
}

export function helpOn({ help, shape, default: fallback }: FieldSchema): string {
  const choices = shape.kind === 'choice' ? words.oneOf(shape.choices.map((choice) => `\`${choice}\``).join(', ')) : '';
  return [help, choices, fallback && words.byDefault(fallback)].filter(Boolean).join(' ');
}
