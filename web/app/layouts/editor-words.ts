import { inLanguage } from '../../base/text/language.js';

const english = {
  editAs: 'Edit as',
  text: 'Text',
  form: 'Form',
  grid: 'Grid',
  levels: 'Levels',
  levelsTip: 'A kit’s numbers by level',
  newTable: 'New table',
  noGrid: 'The grid could not be loaded. Use the text, or reload the page.',
};

export const words = inLanguage(english, {
  editAs: '编辑方式',
  text: '文本',
  form: '表单',
  grid: '表格',
  levels: '等级',
  levelsTip: '整套技能的各级数值',
  newTable: '新建表格',
  noGrid: '表格无法加载。请使用文本，或重新加载页面。',
});
