/** What playing and dragging write into a scenario. Unlike a form's edits, these never reach others through an anchor. */
import { locate } from './find.js';
import { flow, oneLine, type Value } from './flow.js';
import { insertItem, setValue } from './operations.js';
import { word, type Path } from './path.js';
import { difference, insertion, type Splice } from './splice.js';
import { parse } from './tree.js';

/** Steps alternate between a word of the language and a name, as in `Scenarios`, `Duel`, `Units`, `mage`. */
export type Steps = readonly string[];

const pathOf = (steps: Steps): Path => steps.map((step, depth) => (depth % 2 === 0 ? word(step) : step));

export function has(text: string, steps: Steps): boolean {
  return locate(parse(text), pathOf(steps)).rest.length === 0;
}

/** Adds an item to the list at `steps`, making the list if need be. Null if that cannot be done safely. */
export function appendItem(text: string, steps: Steps, item: Value): Splice | null {
  const style = has(text, steps) ? 'flow' : 'block';
  const splice = edit(text, steps, (path) => insertItem(text, path, Infinity, oneLine(item), style));
  return splice && endingWith(flow(item), text, splice);
}

/** Sets the `[x, y]` at `steps`. Null if that cannot be done safely. */
export function setPoint(text: string, steps: Steps, x: number, y: number): Splice | null {
  return edit(text, steps, (path) => setValue(text, path, [x, y], 'flow'));
}

/** Sets the number at `steps`, making the map that holds it if need be. Null if that cannot be done safely. */
export function setNumber(text: string, steps: Steps, value: number): Splice | null {
  const around = steps.slice(0, -1);
  if (has(text, around)) return edit(text, steps, (path) => setValue(text, path, value, 'flow'));
  return edit(text, around, (path) => setValue(text, path, { [steps.at(-1) ?? '']: value }, 'flow'));
}

/** An insertion among repeated text could be placed in several ways. This one ends as near to its item as can be. */
function endingWith(item: string, text: string, splice: Splice): Splice {
  let { from, insert } = splice;
  if (splice.to > from) return splice;
  while (!insert.endsWith(item) && insert.at(-1) === text[from - 1]) insert = text.charAt(--from) + insert.slice(0, -1);
  return insertion(from, insert);
}

function edit(text: string, steps: Steps, change: (path: Path) => string | null): Splice | null {
  const { chain, rest } = locate(parse(text), pathOf(steps));
  const isShared = chain.some(({ value }) => value.anchor !== undefined && text.includes(`*${value.anchor}`));
  const after = rest.length > 1 || isShared ? null : change(pathOf(steps));
  return after === null ? null : difference(text, after);
}
