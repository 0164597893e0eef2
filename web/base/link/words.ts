/** The words of sharing that are part of the first picture: its button, and what can be wrong with a link. */
import { inLanguage } from '../text/language.js';

const english = {
  share: 'Share',
  linkNotOpened: 'This link could not be opened',
  cutShort: 'The link is cut short, as chat apps do with long ones. Ask for the whole link, or for a file.',
  damaged: 'The link is damaged: some of it has changed on the way. Ask for it again, or for a file.',
  newer: 'The link was made by a newer GasLab. Update this page, or open the link on the site that it came from.',
  badEscapes: 'The link is cut short, or its text is not UTF-8. It may be in GBK: percent-encode it as UTF-8.',
  draftsStayHome: 'A draft stays in the browser that made it. Ask for a link from the Share button.',
  updateReady: 'A new version of GasLab is ready.',
  partMissing: 'Part of the page could not be loaded. Check your connection, and reload.',
  reload: 'Reload',
};

export const entryWords = inLanguage(english, {
  share: '分享',
  linkNotOpened: '无法打开这个链接',
  cutShort: '链接不完整，聊天软件常会截断长链接。请索取完整的链接或文件。',
  damaged: '链接已损坏：部分内容在传递中被改动。请重新索取链接或文件。',
  newer: '这个链接由更新版本的 GasLab 生成。请更新本页面，或在生成它的站点上打开。',
  badEscapes: '链接不完整，或其中的文本不是 UTF-8（可能是 GBK）。请按 UTF-8 进行百分号编码。',
  draftsStayHome: '草稿只保存在创建它的浏览器里。请对方用“分享”按钮生成链接。',
  updateReady: 'GasLab 的新版本已就绪。',
  partMissing: '页面的一部分未能加载。请检查网络连接后重新加载。',
  reload: '重新加载',
});
