import { inLanguage } from '../../../base/text/language.js';

const english = {
  find: 'Find',
  so: 'so that',
  averages: 'averages',
  start: 'Solve',
  badRange: 'Give a target, and a range with its lower end first.',
  title: 'Ask for the number',
  hint: 'Say what the mean should be, and GasLab searches the range for the value that gives it. For a list by level, it finds one factor, or a value for each level.',
  found: (label: string, mean: string, interval: string) => `${label} then averages ${mean} (${interval}).`,
  overLevels: (label: string, mean: string) => `${label} then averages ${mean} over the levels.`,
  jumps: (label: string, target: string, mean: string) =>
    `No value gives ${target}: ${label} jumps past it. This is the nearer side, at ${mean}.`,
  outOfRange: 'This range holds no answer',
  nearest: (setting: string, mean: string) =>
    `The nearest was ${setting}, at ${mean}. Widen the range, or vary another number.`,
  allOn: 'Every level is on target.',
  someOff: (levels: string) => `Still off the target: ${levels}.`,
  unsolved: (levels: string) => `The range holds no answer for ${levels}, which will be left as written.`,
  solveEach: 'Solve each level',
  write: 'Write it into the text',
  useLevel: 'Use this level',
  nowhere: 'To keep this distance, move the units’ Position.',
  written: (setting: string) => `Written: ${setting}`,
  cannotWrite: (setting: string) => `This cannot be written safely, so please type it in: ${setting}`,
  levels: {
    title: 'Level by level',
    note: 'Click a level to see its runs.',
    level: 'Level',
    number: 'Number',
    verdicts: { on: 'On target', high: 'Too high', low: 'Too low' },
  },
};

const chinese: typeof english = {
  find: '求',
  so: '使得',
  averages: '的均值为',
  start: '求解',
  badRange: '请给出目标值和范围，较小的一端写在前面。',
  title: '直接求出数值',
  hint: '说出想要的均值，GasLab 会在范围内搜索能达到它的值。对于按等级的列表，可以求一个系数，或为每个等级各求一个值。',
  found: (label, mean, interval) => `此时${label}的均值为 ${mean}（${interval}）。`,
  overLevels: (label, mean) => `此时${label}在各等级上的均值为 ${mean}。`,
  jumps: (label, target, mean) => `没有值能得到 ${target}：${label}直接跳过了它。这是较近的一侧，为 ${mean}。`,
  outOfRange: '这个范围内没有答案',
  nearest: (setting, mean) => `最接近的是 ${setting}，结果为 ${mean}。请扩大范围，或换一个数值。`,
  allOn: '每个等级都达到了目标。',
  someOff: (levels) => `仍偏离目标：${levels}。`,
  unsolved: (levels) => `这个范围内没有 ${levels}的答案，将保持原样。`,
  solveEach: '逐级求解',
  write: '写入文本',
  useLevel: '使用这个等级',
  nowhere: '要保留这个距离，请修改单位的 Position。',
  written: (setting) => `已写入：${setting}`,
  cannotWrite: (setting) => `无法安全地写入，请手动输入：${setting}`,
  levels: {
    title: '各等级的结果',
    note: '点击某个等级，查看它的各次运行。',
    level: '等级',
    number: '数值',
    verdicts: { on: '达到目标', high: '偏高', low: '偏低' },
  },
};

export const solveWords = inLanguage(english, chinese);
