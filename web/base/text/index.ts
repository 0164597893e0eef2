/** The interface's words. The Chinese catalogues are fetched only for those who read them. */
import { english } from './en.js';
import { language } from './language.js';
import type { Words } from './shape.js';

/** English until `loadWords` is done, so read it when it is needed, and never at the top of a module. */
export let t: Words = english;

/** For `Engine.setWording`. Empty for English, which the engine has built in. */
export let engineWording: Readonly<Record<string, string>> = {};

/** Called once, before anything is drawn. */
export async function loadWords(): Promise<void> {
  if (language === 'en') return;
  // If they cannot be fetched, a page that is partly in English is better than none.
  const loaded = await import('./chinese.js').catch(() => undefined);
  if (!loaded) return;
  ({ chinese: t, chineseWording: engineWording } = loaded);
  document.documentElement.lang = 'zh-Hans';
}

/** `engineWording`, with what only the whole engine says. */
export async function loadToolWording(): Promise<typeof engineWording> {
  const loaded = language === 'en' ? undefined : await import('./chinese-tools.js').catch(() => undefined);
  return { ...engineWording, ...loaded?.chineseToolWording };
}
