/** All that the page knows of cards and sheets until one is opened. */
import { inLanguage } from '../../base/text/language.js';

export const entryWords = inLanguage({ card: 'Card', sheets: 'Hero sheets' }, { card: '卡片', sheets: '英雄资料表' });
