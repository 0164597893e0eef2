import { inLanguage } from '../text/language.js';

const english = {
  format: {
    notYaml: 'This is not valid YAML. Problems says how to mend it.',
    version: (found: string, known: string) =>
      `This lesson is of version ${found}, and this GasLab reads version ${known}. Reload the page, or correct the number.`,
    missing: (owner: string, field: string) => `${owner} needs ${field}.`,
    unknown: (owner: string, field: string, choices: string) =>
      `${owner} has no field ${field}. Choose from: ${choices}.`,
    twice: (field: string) => `${field} is written twice. Delete one.`,
    notText: (field: string) => `${field} takes text. Put it in quotes, or on the lines under a |.`,
    gaps: (most: number) => `Gaps takes a list of 1 to ${most} entries, each with a Solution.`,
    notFound: 'No file has the lines of this Solution. Copy whole lines from the solved project.',
    foundOften: 'This Solution is in more than one place. Add a line from above or below it.',
    tooLong: (field: string, most: number) => `${field} can have at most ${most} characters. Split the lesson in two.`,
    overlap: 'This gap shares a line with an earlier one. Make them one gap.',
  },

  audit: {
    title: 'Tests of the lesson',
    solution: 'The solution passes.',
    start: 'The start runs, and fails.',
    gap: (number: number) => `Gap ${number} is needed.`,
    wrong: (number: number) => `The wrong answer to gap ${number} runs, and fails.`,
    fixed: 'The learner cannot change the checks.',
    pointers: 'Every pointer names something.',
    noChecks: 'Nothing is checked. Put a scenario with Expect in a file that has no gap.',
    passes: 'It passes. Add an expectation that tells it from the solution.',
    exposed: (scenario: string) =>
      `${scenario} is in a file with a gap, so it does not count. Move it to another file.`,
    lost: (targets: string) => `The start has no ${targets}.`,
  },
};

export const words = inLanguage(english, {
  format: {
    notYaml: '这不是有效的 YAML。修改方法见“问题”面板。',
    version: (found, known) =>
      `这节课的版本是 ${found}，而当前 GasLab 只能读取版本 ${known}。请刷新页面，或改正版本号。`,
    missing: (owner, field) => `${owner} 需要 ${field}。`,
    unknown: (owner, field, choices) => `${owner} 没有字段 ${field}。可选：${choices}。`,
    twice: (field) => `${field} 写了两次。请删除一个。`,
    notText: (field) => `${field} 应当是文本。请加上引号，或写在 | 下面的行里。`,
    gaps: (most) => `Gaps 应当是包含 1 到 ${most} 项的列表，每项都有 Solution。`,
    notFound: '没有任何文件包含这个 Solution 的内容。请从已完成的项目中整行复制。',
    foundOften: '这个 Solution 出现在不止一处。请再带上它上面或下面的一行。',
    tooLong: (field, most) => `${field} 最多只能有 ${most} 个字符。请把这节课拆成两节。`,
    overlap: '这个空缺与前面的空缺有重叠的行。请把它们合成一个。',
  },

  audit: {
    title: '课程自检',
    solution: '答案能够通过。',
    start: '初始项目能运行，且不能通过。',
    gap: (number) => `第 ${number} 个空缺是必需的。`,
    wrong: (number) => `第 ${number} 个空缺的错误答案能运行，且不能通过。`,
    fixed: '学员无法修改检查。',
    pointers: '每个指向都有对应的对象。',
    noChecks: '没有任何检查。请在没有空缺的文件里写一个带 Expect 的场景。',
    passes: '它通过了。请添加一条能把它与答案区分开的期望。',
    exposed: (scenario) => `${scenario} 位于有空缺的文件中，因此不参与判定。请把它移到别的文件。`,
    lost: (targets) => `初始项目中没有 ${targets}。`,
  },
});
