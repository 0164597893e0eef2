/** An item of a sequence as an action: which one it is, where its fields are, and how it is drawn. */
import { Braces, Clock, GitBranch, Move, Puzzle, Radio, Sparkles, Swords, WandSparkles, type IconNode } from 'lucide';
import type { ActionSchema, FieldSchema, ValueShape } from '#engine';
import { unmarked } from '../../base/text/help-text.js';
import { colorOf } from '../../state/views/colors.js';
import type { Style } from '../../state/views/style.js';
import { childOf } from '../../base/splice/find.js';
import { word } from '../../base/splice/path.js';
import type { Node } from '../../base/splice/tree.js';
import { nameOfCategory } from '../../base/text/categories.js';
import type { Form } from './form.svelte.js';
import { mapEntries } from './map-entries.js';
import { definitionsOf, inSections } from './names.js';
import { type Option } from './options.js';
import { Written } from './record.js';
import { Slot } from './slot.js';
import { textFor } from '../../base/splice/typed.js';
import { words } from './words.js';

/** By a word of the category's name, in the order that they are offered. */
const LOOKS: readonly (readonly [RegExp, IconNode, string])[] = [
  [/damage/i, Swords, 'indianred'],
  [/effect/i, Sparkles, 'mediumpurple'],
  [/wait/i, Clock, 'slategray'],
  [/space/i, Move, 'mediumturquoise'],
  [/flow/i, GitBranch, 'peru'],
  [/abilit/i, WandSparkles, 'cornflowerblue'],
  [/sequence/i, Braces, 'mediumseagreen'],
  [/presentation/i, Radio, 'palevioletred'],
];

export function actionLook({ category }: ActionSchema): Style {
  const [, icon = Puzzle, color = 'gray'] = LOOKS.find(([pattern]) => pattern.test(category)) ?? [];
  return { icon, color: colorOf('', { color, icon: '' }) };
}

const SHAPES: Record<string, ValueShape | undefined> = {
  number: { kind: 'expression', expects: 'number' },
  flag: { kind: 'expression', expects: 'condition' },
  text: { kind: 'text' },
  point: { kind: 'expression', expects: 'place' },
  units: { kind: 'expression', expects: 'units' },
  effect: { kind: 'name', names: 'effect', record: 'Effect', holds: false },
};

/** `written` is its default alone, or its `Type`, `Default` and `Description`. */
function parameterField(form: Form, name: string, written: Node | undefined, alone: boolean): FieldSchema {
  const isSpeltOut = written?.kind === 'map' && !form.language.isMagnitude(written);
  const part = (key: string) => (isSpeltOut ? childOf(written, word(key)) : undefined);
  const fallback = isSpeltOut ? part('Default') : written;
  const required = fallback === undefined || fallback.kind === 'nothing';
  return {
    ...{
      name,
      aliases: [],
      help: textFor('', part('Description')),
      default: fallback?.kind === 'scalar' ? fallback.text : '',
      required,
      alone,
    },
    ...{ common: false, when: [], unless: [] },
    shape: SHAPES[textFor('', part('Type')).toLowerCase()] ?? { kind: 'expression', expects: 'any' },
  };
}

/** One of the project's own actions or its game's, whose parameters are its fields. */
function ownAction(form: Form, name: string): ActionSchema {
  const section = inSections(form, 'Actions').find((each) => childOf(each, name));
  const definition = childOf(section, name);
  const node = childOf(definition, word('Parameters'));
  const fields = (node ? mapEntries(Slot.root(node), true) : []).map((entry, index) =>
    parameterField(form, entry.name, entry.value.node, index === 0),
  );
  const shared = form.language.schema.projectAction;
  const help = textFor('', childOf(definition, word('Description'))) || shared.help;
  const category = childOf(definition, word('StandIn')) ? words.gameActions : words.ownActions;
  return { ...shared, name, help, category, fields: [...fields, ...shared.fields] };
}

export function actionNamed(form: Form, name: string): ActionSchema {
  return form.language.action(name) ?? ownAction(form, name);
}

export function actionOptions(form: Form): Option[] {
  const order = ({ category }: ActionSchema) => LOOKS.findIndex(([pattern]) => pattern.test(category));
  const builtIn = form.language.schema.actions.filter(({ role }) => role !== 'closesLoop');
  const own = definitionsOf(form, 'action').map(({ name }) => ownAction(form, name));
  return [...own, ...builtIn.toSorted((a, b) => order(a) - order(b))].map((action) => ({
    label: action.name,
    hint: unmarked(action.help),
    group: nameOfCategory(action.category),
    ...actionLook(action),
  }));
}

export function actionIn(form: Form, item: Slot): { action: ActionSchema; written: Written } {
  const [name = item.text] = item.keys;
  const action = actionNamed(form, name);
  // A bare word has nowhere to put a field until it is spelt out.
  const holder = item.keys.length > 0 ? item : item.after(item.set({ [name]: {} }));
  return { action, written: new Written(form.language, action, holder.child(name)) };
}
