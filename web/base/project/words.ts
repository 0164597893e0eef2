import { inLanguage } from '../text/language.js';

const english = {
  openFiles: 'Open files or a zip…',
  openFolder: 'Open a folder…',
  downloadZip: 'Download as a zip',
  drop: 'Drop to open as a new draft',
  dropHint:
    'YAML and Lua files, a folder, a zip, a saved page or a game’s recording. A CSV, an Excel workbook, or Unreal’s tags or curve table joins this project.',
  opened: (files: number) => `Opened ${files === 1 ? '1 file' : `${files} files`} as a new draft.`,
  addTo: (title: string) => `Add to ${title} too`,
  forked: 'Another tab has changed this draft. Both versions are kept: yours goes on as a new draft.',
  upgraded: (places: number) =>
    `This is from an earlier GasLab. ${places === 1 ? '1 likely slip was' : `${places} likely slips were`} rewritten to keep the old meaning.`,
  showRewrites: 'Show',
  rewrites: 'What was rewritten',
  rewritesHint:
    'GasLab now refuses these, as they seldom do what was meant. Each was spelt out so that it does what it did before.',
  onlyInTab: 'only in this tab',
  notOpened: 'That could not be opened',
  notSaved: 'That could not be saved',
  understood: 'OK',
  unexpected: (reason: string) => `Check your connection, and try again. The browser said: ${reason}`,
};

export const words = inLanguage(english, {
  openFiles: '打开文件或 zip…',
  openFolder: '打开文件夹…',
  downloadZip: '下载为 zip',
  drop: '松开即可作为新草稿打开',
  dropHint:
    'YAML 和 Lua 文件、文件夹、zip、保存的网页或游戏录像。CSV、Excel 工作簿以及 Unreal 的标签或曲线表会加入当前项目。',
  opened: (files) => `已将 ${files} 个文件作为新草稿打开。`,
  addTo: (title) => `同时加入“${title}”`,
  forked: '另一个标签页修改了这份草稿。两个版本都已保留：你的修改另存为一份新草稿。',
  upgraded: (places) => `这是用较早版本的 GasLab 创建的。有 ${places} 处疑似笔误已改写，以保持原来的含义。`,
  showRewrites: '查看',
  rewrites: '改写了什么',
  rewritesHint: '这些写法很少符合本意，所以 GasLab 现在不再接受。每一处都已明确写出，效果和以前一样。',
  onlyInTab: '仅在此标签页中',
  notOpened: '无法打开',
  notSaved: '无法保存',
  understood: '知道了',
  unexpected: (reason) => `请检查网络连接后重试。浏览器提示：${reason}`,
});
