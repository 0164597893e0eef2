import type { Diagnostic, Fix, SourceFile } from '#engine';
import { ask } from '../../engine/editor-client.js';
import { words } from './words.js';

const known = new WeakMap<readonly SourceFile[], Promise<readonly Fix[] | undefined>>();

/** The ways to cure a problem of these files, the likeliest first. */
export async function fixesFor(files: readonly SourceFile[], { place, tick }: Diagnostic): Promise<readonly Fix[]> {
  if (!place || tick !== null) return [];
  const fixes = known.get(files) ?? ask(files, 'fixes');
  known.set(files, fixes);
  const keys = ['file', 'line', 'column', 'endLine', 'endColumn'] as const;
  return (await fixes)?.filter(({ fault }) => keys.every((key) => fault[key] === place[key])) ?? [];
}

export function labelOf({ summary, keepsMeaning }: Fix): string {
  return keepsMeaning ? words.keep(summary) : words.fix(summary);
}
