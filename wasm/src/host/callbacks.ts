/** An exception must not unwind through WebAssembly, so a game's functions hand theirs back as a result. */
import type { Extensions } from './extensions.js';
import type { Listeners } from './listeners.js';

type Callback = (...args: unknown[]) => unknown;

function caught(callback: unknown, name: string, ...first: unknown[]): Callback {
  if (typeof callback !== 'function') throw new Error(`${name} must be a function.`);
  return (...args) => {
    try {
      return (callback as Callback)(...first, ...args);
    } catch (thrown) {
      return thrown instanceof Error ? thrown : new Error(String(thrown), { cause: thrown });
    }
  };
}

const LISTENERS: readonly string[] = [
  'onEvent',
  'onCue',
  'onTag',
  'onAttribute',
  'adjustBase',
  'adjustMove',
  'blockFlight',
] satisfies (keyof Listeners)[];

export function caughtListeners(listeners: Listeners): object {
  const given = Object.entries(listeners).filter(([, listener]) => listener !== undefined);
  const stranger = given.find(([name]) => !LISTENERS.includes(name));
  if (stranger) throw new Error(`There is no listener ${stranger[0]}. Choose from: ${LISTENERS.join(', ')}.`);
  return Object.fromEntries(given.map(([name, listener]) => [name, caught(listener, name)]));
}

/** `lent` stands for whichever world is running the action or search. */
export function caughtExtensions(extensions: Extensions, lent: object): object {
  const { actions = [], calculations = [], searches = [], allowsStandIns } = extensions;
  const wrap = (defs: readonly { name: string; run: unknown }[], ...first: unknown[]) =>
    defs.map((def) => ({ ...def, run: caught(def.run, `${def.name}.run`, ...first) }));
  return {
    actions: wrap(actions, lent),
    calculations: wrap(calculations),
    searches: wrap(searches, lent),
    allowsStandIns,
  };
}
