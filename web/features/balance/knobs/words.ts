import { inLanguage } from '../../../base/text/language.js';

const english = {
  choose: 'Choose a number',
  another: 'Click to choose another number.',
  gone: 'It is no longer in the text, or not in this scenario.',
  click: 'Click a number in the text or the grid, or press Enter on it.',
  shift: 'With Shift, its whole list is chosen.',
  browse: 'Find a number…',
  search: 'Search the numbers',
  more: (lines: string) => `Search to find any of ${lines} more lines.`,
  none: 'No line has that.',
  cancel: 'Cancel',
  everyone: 'Everyone',
  unwritten: { level: 'Level', distance: 'Starting distance' },
  scope: 'What to vary',
  scopes: {
    level: (level: number) => `Level ${level} alone`,
    one: 'This number alone',
    factor: 'The whole list, by one factor',
    each: 'A value for each level',
  },
  at: 'at',
  playedAt: 'Played at',
  levels: { toolbar: 'the toolbar’s level', one: (level: number) => `level ${level}`, every: 'every level' },
  from: 'from',
  to: 'to',
  step: 'in steps of',
};

const chinese: typeof english = {
  choose: '选择一个数值',
  another: '点击可改选其他数值。',
  gone: '它已不在文本中，或不属于这个场景。',
  click: '点击文本或表格中的数值，或在其上按 Enter。',
  shift: '按住 Shift 可选中整个列表。',
  browse: '查找数值…',
  search: '搜索数值',
  more: (lines) => `还有 ${lines} 行，可通过搜索找到。`,
  none: '没有符合的行。',
  cancel: '取消',
  everyone: '全体',
  unwritten: { level: '等级', distance: '起始距离' },
  scope: '改变的范围',
  scopes: {
    level: (level) => `仅 ${level} 级`,
    one: '仅这个数值',
    factor: '整个列表，乘同一个系数',
    each: '每个等级各求一个值',
  },
  at: '在',
  playedAt: '运行时的等级',
  levels: { toolbar: '工具栏的等级', one: (level) => `${level} 级`, every: '每个等级' },
  from: '从',
  to: '到',
  step: '步长',
};

export const knobWords = inLanguage(english, chinese);
