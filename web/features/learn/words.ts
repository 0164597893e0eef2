import { inLanguage } from '../../base/text/language.js';
import { chinese } from './words.zh.js';
import { english } from './words.en.js';

export const words = inLanguage(english, chinese);
