import { inLanguage } from '../../base/text/language.js';

const english = {
  search: 'Search by name, or by what it does',
  note: 'In the text, Ctrl Space lists what can go at the cursor.',
  actions: (category: string) => `Actions: ${category}`,
  records: 'Definitions and their parts',
  builtins: 'Built-in variables',
  functions: { '': 'Functions', unit: 'Of a unit', group: 'Of a group', event: 'Of an event', point: 'Of a point' },
  attributes: 'Built-in attributes',
  damageTypes: 'Built-in damage types',
  unitVariables: 'Built-in unit variables',
  events: 'Events',
  required: 'required',
  byDefault: (value: string) => `Default: \`${value}\``,
  oneOf: (choices: string) => `One of: ${choices}.`,
  raisedOn: (whom: string) => `Raised on ${whom}.`,
  none: 'Nothing matches',
  noneHint: 'For a mechanic, such as lifesteal or a knockback, search Samples.',
};

export const words = inLanguage(english, {
  search: '按名称或用途搜索',
  note: '在文本中按 Ctrl Space，可列出光标处能写的内容。',
  actions: (category) => `动作：${category}`,
  records: '定义及其组成部分',
  builtins: '内置变量',
  functions: { '': '函数', unit: '单位的成员', group: '单位组的成员', event: '事件的成员', point: '点的成员' },
  attributes: '内置属性',
  damageTypes: '内置伤害类型',
  unitVariables: '内置单位变量',
  events: '事件',
  required: '必填',
  byDefault: (value) => `默认：\`${value}\``,
  oneOf: (choices) => `可选：${choices}。`,
  raisedOn: (whom) => `触发对象：${whom}。`,
  none: '没有匹配项',
  noneHint: '要找吸血、击退之类的机制，请搜索“示例”。',
});
