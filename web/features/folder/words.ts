import { inLanguage } from '../../base/text/language.js';

export const words = inLanguage(
  {
    notServed: 'No folder is being served. Run “gaslab serve FOLDER”, and open the address that it prints.',
    unreadable: (reason: string) => `The folder cannot be read. ${reason}`,
    waiting: 'The folder is not followed until this is mended',
    lost: 'The folder is no longer followed: “gaslab serve” has stopped.',
    another: (title: string) => `Another folder is served now. Your edits of ${title} are kept under Drafts.`,
    notFollowed: (title: string) => `This draft of ${title} does not follow the folder now.`,
    follow: 'Follow it',
    hasEarlier: 'This is the folder as it is on disk. What you typed here before is in a draft.',
    openEarlier: 'Open that',
    back: 'The folder is followed again.',
    keptTitle: (title: string) => `${title} (edited here)`,
    replaced: (file: string) => `${file} changed on disk. What you had typed here is kept under Drafts.`,
  },
  {
    notServed: '当前没有提供任何文件夹。请运行“gaslab serve 文件夹”，再打开它显示的地址。',
    unreadable: (reason: string) => `无法读取该文件夹。${reason}`,
    waiting: '修正此问题后才会继续跟随文件夹',
    lost: '已停止跟随文件夹：“gaslab serve”已退出。',
    another: (title: string) => `现在提供的是另一个文件夹。你对“${title}”的修改已保存到草稿。`,
    notFollowed: (title: string) => `“${title}”的这份草稿目前没有跟随文件夹。`,
    follow: '跟随',
    hasEarlier: '这是磁盘上的文件夹。你之前在这里输入的内容在一份草稿里。',
    openEarlier: '打开那一份',
    back: '已恢复跟随文件夹。',
    keptTitle: (title: string) => `${title}（在此编辑的版本）`,
    replaced: (file: string) => `${file} 已在磁盘上更改。你在此输入的内容已保存到草稿。`,
  },
);
