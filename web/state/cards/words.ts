import { inLanguage } from '../../base/text/language.js';

export const words = inLanguage(
  {
    level: 'Level',
    byLevel: 'By level',
    method: 'How damage is measured',
    broken: 'The project has errors. This comes back once they are mended.',
  },
  {
    level: '等级',
    byLevel: '各等级数值',
    method: '伤害如何测量',
    broken: '项目有错误。修正后这里会恢复。',
  },
);
