import { inspect } from '../../engine/client.js';
import type { Draft } from './draft.svelte.js';

/**
 * A skill file's scenarios call its ability by the file's name, which a paste or a `#src=` link leaves behind. This is
 * the name that the first error misses, if the draft's one file loads under it.
 */
export async function missedName(draft: Draft): Promise<string | undefined> {
  const [file] = draft.files;
  const info = await inspect(draft.files).catch(() => undefined);
  const missed = info?.diagnostics.find(({ message }) => message.code === 'UnknownName')?.message.args[1];
  const name = `${missed ?? ''}.yaml`;
  if (!file || !missed || !draft.canName(name)) return undefined;
  const renamed = await inspect([{ ...file, name }]).catch(() => undefined);
  return renamed?.ok ? name : undefined;
}
