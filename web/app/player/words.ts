import { inLanguage } from '../../base/text/language.js';

const english = {
  openInSandbox: 'Open in GasLab',
  panels: 'Panels',
  text: 'Text',
  nothingToPlay: 'This project has nothing to play',
  nothingToPlayHint: 'Open it in GasLab to see why.',
  noProject: 'The link names no project.',
};

export const words = inLanguage(english, {
  openInSandbox: '在 GasLab 中打开',
  panels: '面板',
  text: '文本',
  nothingToPlay: '这个项目没有可播放的内容',
  nothingToPlayHint: '在 GasLab 中打开即可查看原因。',
  noProject: '链接中没有项目。',
});
