import type { english } from './words.en.js';

export const chinese: typeof english = {
  lesson: '课程',
  sharedLesson: '分享的课程',
  position: (number, count) => `第 ${number} 课，共 ${count} 课`,
  previous: '上一课',
  skip: '跳到下一课',
  next: '下一课',
  menu: '课程操作',
  copyLink: '复制本课链接',
  link: '链接',
  linkCopied: '链接已复制。',
  leave: '在沙盒中打开我的作业',
  editLesson: '编辑本课的副本',
  task: '你的任务',
  score: (passed, count) => `通过 ${passed}/${count} 项检查`,
  broken: '文本有错误',
  solved: '已完成',
  hint: '提示',
  solution: '答案',
  reset: '重置',
  solutionShown: '答案已写入编辑器。',
  wasReset: '本课已恢复到初始状态。',
  altered: (file) => `尽管试验：任务始终按原始的 ${file} 检查。`,
  backTo: (file) => `回到 ${file}`,
  elsewhere: { Unreal: '在虚幻引擎中', 'EX-GAS': '在 EX-GAS 中' },
  preview: '课程预览',
  tryIt: '以学员身份试做',

  course: {
    title: '学习 Gameplay Ability System',
    about: '每课一个概念，几分钟即可完成：一场实时运行的战斗，和一个边输入边检查的任务。',
    resume: '继续学习',
    progress: (solved, count) => `已完成 ${solved}/${count} 课`,
    write: '编写课程',
    parts: ['第一部分：技能系统', '第二部分：走向虚幻引擎'],
  },

  dictionary: {
    name: '术语对照',
    title: '术语对照：虚幻引擎与 EX-GAS',
    search: '搜索任意一方的术语',
    copyLink: '复制链接',
    unreal: '虚幻引擎',
    nothing: 'GasLab 中没有',
    lesson: (number) => `第 ${number} 课`,
    none: '没有匹配项',
    noneHint: '试试名字的一部分。GasLab 自己的名字都在“参考手册”里。',
  },

  tour: {
    title: '导览',
    skip: '跳过导览',
    back: '上一步',
    next: '下一步',
    done: '完成',
    arena: { title: '战场', text: '俯视整场战斗。点击“上场试玩”，就能亲自上场。' },
    editor: { title: '编辑器', text: '整场战斗都来自这段文本。改动任何数字，它就会重新运行。' },
    timeline: { title: '时间轴', text: '每次施放、每个效果和数值随时间的变化。在标尺上拖动，所有面板都会跟随。' },
    watcher: { title: '监视器', text: '每个单位在当前时刻的属性、效果和标签。' },
    why: { title: '为什么？', text: '点击任何数值、横条或日志行，它的公式或起因就会显示在这里。' },
  },

  template: {
    title: '我的课程',
    lesson: `# main.yaml 是已完成的项目，scenario.yaml 中的场景
# 负责检查任务。分享之后，链接会作为课程打开。
Lesson:
  Version: 2
  Gaps:
    # 已完成项目中的这些行……
    - Solution: "Duration: 3"
      # ……在学员开始时是这样的。
      Start: "Duration: 1"
      # 一个常见的错误，它不能通过检查。
      Wrong: "Duration: Infinite"
  zh:
    Title: 更久的狂怒
    Text: |
      方括号里的名字会点亮对应的东西：[Rage]、
      [骑士](knight)，或[他在 1.5 秒时的攻击力](knight.ATK@1.5)。
    Task: 让 [Rage] 持续 **3 秒**。
    Hint: 修改它的 \`Duration\`。
`,
  },
};
