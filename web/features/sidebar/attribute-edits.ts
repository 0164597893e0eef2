/** Reads and changes an attribute, which is written as a map of fields, or as the one that may stand alone. */
import type { OutlineEntry } from '#engine';
import { isMap } from '../../base/splice/tag-declarations.js';
import type { Value } from '../../base/splice/flow.js';
import { read, remove, setValue, wrap } from '../../base/splice/operations.js';
import { isSameWord, word, type Path } from '../../base/splice/path.js';
import { readTyped } from '../../base/splice/typed.js';

/** Gives what is written for an entry, reading each file once for as long as it stays the same. */
export function bodyReader(textOf: (file: string) => string | undefined): (entry: OutlineEntry) => unknown {
  const known = new Map<string, { text: string; sections: Map<string | number | undefined, unknown> }>();
  return ({ place, path: [section, ...keys] }) => {
    const text = (place && textOf(place.file)) ?? '';
    const old = known.get(place?.file ?? '');
    const file = old?.text === text ? old : { text, sections: new Map() };
    known.set(place?.file ?? '', file);
    if (!file.sections.has(section)) file.sections.set(section, read(text, [section ?? '']));
    return keys.reduce<unknown>((data, key) => (isMap(data) ? data[key] : undefined), file.sections.get(section));
  };
}

function asText(data: unknown): string {
  if (Array.isArray(data)) return `[${data.map(asText).join(', ')}]`;
  if (isMap(data))
    return `{${Object.entries(data)
      .map(([key, value]) => `${key}: ${asText(value)}`)
      .join(', ')}}`;
  return typeof data === 'string' ? data : '';
}

/** Its first field, which is its value as people write it. */
export function summaryOf(body: unknown): string {
  return asText(isMap(body) ? Object.values(body)[0] : body);
}

export interface FieldName {
  readonly name: string;
  readonly alone: boolean;
}

export function fieldOf(body: unknown, { name, alone }: FieldName): string {
  if (!isMap(body)) return alone ? asText(body) : '';
  return asText(Object.entries(body).find(([key]) => isSameWord(key, name))?.[1]);
}

/** What was read as text is written back as the number or the flag that it spells. */
export function valueOf(data: unknown): Value {
  if (Array.isArray(data)) return data.map(valueOf);
  if (isMap(data)) return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, valueOf(value)]));
  if (typeof data !== 'string') return null;
  if (data === 'true') return true;
  return String(Number(data)) === data && Number.isFinite(Number(data)) ? Number(data) : data;
}

/** Whether the field is there at all, if only as `null`. */
export function hasField(body: unknown, { name, alone }: FieldName): boolean {
  return isMap(body) ? Object.keys(body).some((key) => isSameWord(key, name)) : alone;
}

/** An empty value takes the field away, and null takes the prelude's too. `lone` is the field that may stand alone. */
export function withField(text: string, path: Path, field: string, lone: string, typed: string | null): string | null {
  const body = read(text, path);
  const value = typed === null ? null : readTyped(typed);
  // A map that stood alone would be taken for the attribute's own fields.
  if (!isMap(body) && field === lone && !typed?.startsWith('{')) return setValue(text, path, typed === '' ? {} : value);
  const asMap = isMap(body) || body === null ? text : wrap(text, path, lone);
  if (asMap === null) return null;
  return typed === '' ? remove(asMap, [...path, word(field)]) : setValue(asMap, [...path, word(field)], value, 'flow');
}
