import { inLanguage } from '../../base/text/language.js';

const english = {
  search: 'Search by name, or by what it does',
  note: 'In the text, Ctrl Space lists what can go at the cursor, functions included.',
  actions: (category: string) => `Actions: ${category}`,
  records: 'Definitions and their parts',
  builtins: 'Built-in variables',
  events: 'Events',
  required: 'required',
  byDefault: (value: string) => `Default: \`${value}\``,
  oneOf: (choices: string) => `One of: ${choices}.`,
  raisedOn: (whom: string) => `Raised on ${whom}.`,
  none: 'Nothing matches',
};

export const words = inLanguage(english, {
  search: '按名称或用途搜索',
  note: '在文本中按 Ctrl Space，可列出光标处能写的内容，包括函数。',
  actions: (category) => `动作：${category}`,
  records: '定义及其组成部分',
  builtins: '内置变量',
  events: '事件',
  required: '必填',
  byDefault: (value) => `默认：\`${value}\``,
  oneOf: (choices) => `可选：${choices}。`,
  raisedOn: (whom) => `触发对象：${whom}。`,
  none: '没有匹配项',
});
