import { recall, remember } from '../storage/settings.js';

export type Language = 'en' | 'zh';

const KEY = 'language';

/** The reader's choice, else the browser's language. It holds until the page is loaded again. */
export const language: Language = (recall(KEY) ?? navigator.language).startsWith('zh') ? 'zh' : 'en';

/** For the next load. False if the browser would not keep it. */
export function chooseLanguage(choice: Language): boolean {
  return remember(KEY, choice);
}

/** Picks a catalogue. The type checker sees to it that the Chinese one lacks nothing. */
export function inLanguage<Words>(english: Words, chinese: NoInfer<Words>): Words {
  return language === 'zh' ? chinese : english;
}
