/** All that the page knows of the Balance view until it is opened. */
import { inLanguage } from '../../base/text/language.js';

export const entryWords = inLanguage(
  {
    title: 'Balance',
    hint: 'Balance\nPlay this scenario a thousand times, and see how strong things really are.',
    matchup: 'Match-up',
    unavailable: 'The Balance view could not be loaded. Check your connection, and reload the page.',
  },
  {
    title: '平衡',
    hint: '平衡\n把这个场景运行一千次，看看真实的强度。',
    matchup: '对阵',
    unavailable: '无法加载平衡视图。请检查网络，然后刷新页面。',
  },
);
