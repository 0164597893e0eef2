import { inLanguage } from '../../base/text/language.js';

const figure = (count: number) => count.toLocaleString('en');
const someOf = (names: readonly string[]) => names.slice(0, 5).join(', ') + (names.length > 5 ? ', …' : '');

const english = {
  title: 'Share this project',
  link: 'Link',
  copy: 'Copy',
  copied: 'Copied',
  notCopied: 'The browser would not copy it. Select it, and copy it by hand.',
  length: (characters: number) => `${figure(characters)} characters`,
  holdsAll: 'The whole project is in the link. Nothing is uploaded, so it never expires.',
  namesSample: 'This is built in, so the link only names it.',
  what: 'What to share',
  offers: { project: 'The project', lesson: 'The lesson, from its start', answer: 'My answer, as a project' },
  opensAsLesson: 'It opens as a lesson, at its start. An embed and a page play that start.',
  hasErrors: (first: string) => `This project has errors, so whoever opens it will see no run. ${first}`,
  hasRunErrors: (first: string) => `This run has errors. ${first}`,
  faultyLesson: (why: string) => `This lesson fails its own tests. ${why}`,
  leftOut: (names: readonly string[]) => `Files that are not GasLab’s are left out: ${someOf(names)}`,
  mayBeCut: (most: number) =>
    `Discord refuses a message of over ${figure(most)} characters, and other chat apps, mail and link shorteners may cut the link. Send a file there.`,
  tooLong: 'This project is too large for a link that a browser will open. Send a file.',
  localOnly: 'This address works only on your computer. Send a file, or publish the site.',
  paused: (moment: string) => `Open paused at ${moment}`,
  embed: 'Embed in a blog or wiki',
  files: 'As a file',
  page: 'Download as a page',
  pageHint: 'One HTML file that plays from disk, with no network',
  zipHint: 'The project’s files, for the command or for Git',
};

export const words = inLanguage(english, {
  title: '分享这个项目',
  link: '链接',
  copy: '复制',
  copied: '已复制',
  notCopied: '浏览器不允许复制。请选中后手动复制。',
  length: (characters) => `${figure(characters)} 个字符`,
  holdsAll: '整个项目都在链接里。不上传任何内容，因此永不过期。',
  namesSample: '这是内置的内容，因此链接只指明它的名字。',
  what: '分享什么',
  offers: { project: '项目', lesson: '课程，从头开始', answer: '我的答案，作为项目' },
  opensAsLesson: '它会作为课程从头打开。嵌入和网页播放的是课程的初始状态。',
  hasErrors: (first) => `这个项目有错误，打开它的人看不到运行结果。${first}`,
  hasRunErrors: (first) => `这次运行有错误。${first}`,
  faultyLesson: (why) => `这节课没有通过自检。${why}`,
  leftOut: (names) => `不属于 GasLab 的文件不会分享：${someOf(names)}`,
  mayBeCut: (most) =>
    `Discord 不接受超过 ${figure(most)} 个字符的消息，其他聊天软件、邮件和短链接服务也可能截断链接。这时请发送文件。`,
  tooLong: '项目太大，浏览器打不开这么长的链接。请发送文件。',
  localOnly: '这是你本机的地址。要给别人看，请发送文件，或先发布站点。',
  paused: (moment) => `打开时暂停在 ${moment}`,
  embed: '嵌入博客或 Wiki',
  files: '保存为文件',
  page: '下载为网页',
  pageHint: '单个 HTML 文件，无需联网即可播放',
  zipHint: '项目的全部文件，供命令行或 Git 使用',
});
