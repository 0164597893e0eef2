import { inLanguage } from './language.js';

const CATEGORIES = inLanguage<Partial<Record<string, string>>>(
  {},
  {
    waiting: '等待',
    'control flow': '流程控制',
    'sequences and variables': '序列与变量',
    'damage and events': '伤害与事件',
    'effects and attributes': '效果与属性',
    space: '空间',
    abilities: '技能',
    presentation: '表现',
  },
);

/** The heading for one of the schema's categories of action. */
export function nameOfCategory(category: string): string {
  return CATEGORIES[category.toLowerCase()] ?? category;
}
