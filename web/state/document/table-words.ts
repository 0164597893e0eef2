import { inLanguage } from '../../base/text/language.js';

const english = {
  newTable: 'New table',
  tableName: 'Its name, as in $Name.Column',
  notPlain: 'Use only letters, digits and _, and start with a letter.',
  taken: (name: string) => `There is a table called ${name} already.`,
  added: (files: string) => `Added ${files} to the project.`,
  replaced: (files: string) => `Brought ${files} up to date.`,
};

export const words = inLanguage(english, {
  newTable: '新建表格',
  tableName: '表格名，用于 $表格名.列名',
  notPlain: '只能使用文字、数字和 _，且不能以数字开头。',
  taken: (name) => `已经有名为 ${name} 的表格。`,
  added: (files) => `已将 ${files} 加入项目。`,
  replaced: (files) => `已更新 ${files}。`,
});
