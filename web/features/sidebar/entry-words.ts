/** The few words of the sidebar that are part of the first picture. */
import { inLanguage } from '../../base/text/language.js';

const english = {
  title: 'Project',
  views: { files: 'Files', assets: 'Assets', tags: 'Tags', attributes: 'Stats' },
};

export const entryWords = inLanguage(english, {
  title: '项目',
  views: { files: '文件', assets: '资源', tags: '标签', attributes: '属性' },
});
