import type { Interpolation } from '#engine';
import { inLanguage } from '../../base/text/language.js';

const english = {
  title: 'Import from Unreal',
  becomes: (name: string) => `joins the project as ${name}`,
  line: (line: number) => `Line ${line}`,
  between: 'Between its levels, a curve is',
  interpolations: { linear: 'Linear', stepped: 'Stepped (Constant)', cubic: 'Cubic' } satisfies Record<
    Interpolation,
    string
  >,
  asInUnreal: 'The file does not say. Choose what the curve table has in Unreal.',
  accept: 'Import',
  keep: 'Add as an ordinary table',
  imported: (files: string) => `Imported ${files}.`,
};

export const words = inLanguage(english, {
  title: '从 Unreal 导入',
  becomes: (name) => `将作为 ${name} 加入项目`,
  line: (line) => `第 ${line} 行`,
  between: '曲线在等级之间的插值方式',
  interpolations: { linear: '线性（Linear）', stepped: '阶梯（Constant）', cubic: '三次（Cubic）' },
  asInUnreal: '文件里没有说明。请选择这张曲线表在 Unreal 里的方式。',
  accept: '导入',
  keep: '作为普通表格加入',
  imported: (files) => `已导入 ${files}。`,
});
