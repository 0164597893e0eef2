import { inLanguage } from '../../base/text/language.js';

export const words = inLanguage(
  {
    subject: 'Card of',
    kinds: { ability: 'Abilities', preset: 'Presets', effect: 'Effects' },
    owner: 'With the numbers of',
    plainUnit: 'a plain unit',
    empty: 'No card yet',
    emptyHint: 'Write an ability, and its text, cost and damage show here at each level.',
    format: 'Format',
    formats: { html: 'Web page', md: 'Markdown', csv: 'CSV' },
    everyLevel: 'all',
    preview: 'Preview',
    working: 'Playing every ability…',
    download: 'Download',
  },
  {
    subject: '卡片对象',
    kinds: { ability: '技能', preset: '预设', effect: '效果' },
    owner: '数值取自',
    plainUnit: '普通单位',
    empty: '还没有卡片',
    emptyHint: '写一个技能，这里就会显示它在各等级的描述、消耗和伤害。',
    format: '格式',
    formats: { html: '网页', md: 'Markdown', csv: 'CSV' },
    everyLevel: '全部',
    preview: '预览',
    working: '正在运行每个技能……',
    download: '下载',
  },
);
