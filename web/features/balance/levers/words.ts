import { inLanguage } from '../../../base/text/language.js';

const english = {
  kit: 'Rank the numbers of',
  units: 'Units of this scenario',
  presets: 'Presets',
  by: 'by how far they move',
  start: 'Rank',
  title: 'Find the number that matters',
  hint: 'Every number of a kit is played 10% lower and 10% higher, on the same seeds. A list by level moves as one.',
  base: (mean: string, runs: string) => `${mean} as written, over ${runs} runs`,
  ways: { fall: '10% lower', rise: '10% higher' },
  sweep: (name: string) => `Sweep ${name}`,
  solve: (name: string) => `Solve for ${name}`,
  legend: 'The line is the 95% interval. A pale bar is within the noise.',
  noise: 'Within the noise: more runs may tell',
  idle: (count: number) => `No effect in any run (${count})`,
  untried: (count: number) => `Not tried (${count})`,
  fixed: 'It can be neither 10% lower nor 10% higher.',
  none: 'This kit has no written numbers.',
  unmoved: 'No number of this kit moves this measure. Is the kit in this scenario, and is it used?',
  stuck: (label: string, value: string) =>
    `${label} is stuck at ${value}, where a change of 10% may not show. Even the fight first, or choose another measure.`,
};

const chinese: typeof english = {
  kit: '排序对象',
  units: '本场景的单位',
  presets: '预设',
  by: '按影响的指标',
  start: '排序',
  title: '找出最关键的数值',
  hint: '技能组的每个数值都会在相同的种子上分别调低和调高 10% 运行。按等级的列表整体调整。',
  base: (mean, runs) => `当前为 ${mean}，共 ${runs} 次运行`,
  ways: { fall: '调低 10%', rise: '调高 10%' },
  sweep: (name) => `扫描 ${name}`,
  solve: (name) => `求解 ${name}`,
  legend: '细线为 95% 置信区间。浅色的条在噪声范围内。',
  noise: '在噪声范围内：增加运行次数或许能分辨',
  idle: (count) => `在所有运行中都没有影响（${count}）`,
  untried: (count) => `未尝试（${count}）`,
  fixed: '它既不能调低 10%，也不能调高 10%。',
  none: '这个技能组没有写出的数值。',
  unmoved: '这个技能组没有任何数值影响该指标。它是否在这个场景中，又是否被用到？',
  stuck: (label, value) => `${label}一直是 ${value}，10% 的改动可能显现不出来。请先让战斗势均力敌，或换一个指标。`,
};

export const leverWords = inLanguage(english, chinese);
