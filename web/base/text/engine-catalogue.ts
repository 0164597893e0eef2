const ENTRY = /^GASLAB_MESSAGE\((\w+),\s*("(?:[^"\\]|\\.)*")\)/gm;

/** The wording in one of engine/src/core/catalogue's files, by code. Their strings use only the escapes of JSON. */
export function readCatalogue(text: string): Record<string, string> {
  const entries = [...text.matchAll(ENTRY)];
  return Object.fromEntries(entries.map(([, code = '', quoted = '']) => [code, JSON.parse(quoted) as string]));
}
