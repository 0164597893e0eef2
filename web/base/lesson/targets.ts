/** What a pointer in a lesson's text names: `Rage`, `knight`, `knight.ATK`, any of them `@` a time, or `#watcher`. */
import type { Definition } from '#engine';

const PANELS = ['editor', 'arena', 'timeline', 'watcher', 'log', 'why'] as const;
export type Panel = (typeof PANELS)[number];

export interface Target {
  readonly panel?: Panel;
  readonly unit?: string;
  readonly definition?: Definition;
  readonly seconds?: number;
}

export interface Names {
  readonly units: readonly { readonly name: string }[];
  readonly definitions: readonly Definition[];
}

/** Undefined if the project has no such thing. */
export function resolveTarget(text: string, names: Names): Target | undefined {
  const panel = PANELS.find((name) => text === `#${name}`);
  if (panel) return { panel };
  const [, name = text, time] = /^(.*)@(\d+(?:\.\d+)?)$/.exec(text) ?? [];
  const found = name === '' ? {} : resolveName(name, names);
  return found && { ...found, seconds: time === undefined ? undefined : Number(time) };
}

function resolveName(name: string, { units, definitions }: Names): Target | undefined {
  const named = (wanted: string) => definitions.find((definition) => definition.name === wanted);
  const unit = units.find((each) => name === each.name || name.startsWith(`${each.name}.`))?.name;
  if (unit === name) return { unit };
  const onUnit = unit === undefined ? undefined : named(name.slice(unit.length + 1));
  const definition = onUnit ?? named(name);
  return definition && { unit: onUnit && unit, definition };
}
