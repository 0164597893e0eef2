/** An item of a sequence as an action: which one it is, where its fields are, and how it is drawn. */
import { Braces, Clock, GitBranch, Move, Puzzle, Radio, Sparkles, Swords, WandSparkles, type IconNode } from 'lucide';
import type { ActionSchema, FieldSchema } from '#engine';
import { unmarked } from '../../base/text/help-text.js';
import { colorOf } from '../../state/views/colors.js';
import type { Style } from '../../state/views/style.js';
import { childOf } from '../../base/splice/find.js';
import { word } from '../../base/splice/path.js';
import { nameOfCategory } from '../../base/text/categories.js';
import type { Form } from './form.svelte.js';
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

/** One of the project's own actions, whose parameters are its fields. */
function ownAction(form: Form, name: string): ActionSchema {
  const definition = inSections(form, 'Actions').find((section) => childOf(section, name));
  const node = childOf(childOf(definition, name), word('Parameters'));
  const parameters = (node ? Slot.root(node).items : []).flatMap((item) =>
    item.node?.kind === 'map' ? item.keys.map((key) => [key, item.child(key).text]) : [[item.text, '']],
  );
  const fields = parameters.map(([key = '', fallback = ''], index): FieldSchema => ({
    ...{ name: key, aliases: [], help: '', default: fallback, required: fallback === '', alone: index === 0 },
    ...{ common: false, when: [], unless: [], shape: { kind: 'expression', expects: 'any' } },
  }));
  const shared = form.language.schema.projectAction;
  const help = textFor('', childOf(childOf(definition, name), word('Description'))) || shared.help;
  return { ...shared, name, help, category: words.ownActions, fields: [...fields, ...shared.fields] };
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
