/** Why files are not opened. They load with the code that reads files. */
import { inLanguage } from '../text/language.js';

const english = {
  noSources:
    'There is no .yaml, .yml, .lua, .csv or .xlsx file in it. Hidden files and folders are skipped, and so is node_modules.',
  notUnicode: (name: string, line: number) =>
    `${name} is not UTF-8 text, from line ${line} on. It may be in GBK or another older encoding: save it as UTF-8, and try again.`,
  tooLarge: (most: number) => `It holds more than ${most} MiB of text, which is the most that the page opens.`,
  tooMany: (most: number) => `It holds more than ${most} files, which is the most that the page opens.`,
  archiveTooLarge: (most: number) => `The file is over ${most} MiB. Unpack it, and open the project’s folder.`,
  outside: (name: string) => `“${name}” leads outside the project, so nothing was opened.`,
  twice: (name: string) => `There are two files called ${name}. Remove one, and try again.`,
  damagedZip: 'This zip is damaged or cut short. Download or make it again.',
  unusualZip:
    'This zip has a password, or is packed in a way that the page cannot read. Unpack it, and open the folder.',
  zipNames:
    'The names in this zip are not UTF-8, or not marked as such; they may be in GBK. Unpack it, and open the folder.',
  otherWorkbook: (name: string) => `The page cannot read ${name}. Save or export it as .xlsx or CSV, and open that.`,
  lockedWorkbook: (name: string) =>
    `${name} has a password, or is in Excel’s old format. Save a copy as .xlsx with no password, and open that.`,
  unreadWorkbook: (name: string) => `${name} is damaged, or is no workbook. Save it again as .xlsx or CSV.`,
  largeWorkbook: (name: string) =>
    `${name} is too large for the page. Save the sheets that you need as CSV, or in a workbook of their own.`,
  emptyWorkbook: (name: string) => `Every sheet of ${name} is empty or hidden.`,
};

export const refusals = inLanguage(english, {
  noSources: '其中没有 .yaml、.yml、.lua、.csv 或 .xlsx 文件。隐藏的文件、文件夹和 node_modules 会被跳过。',
  notUnicode: (name, line) => `${name} 从第 ${line} 行起不是 UTF-8 文本，可能是 GBK 等旧编码。请另存为 UTF-8 后重试。`,
  tooLarge: (most) => `其中的文本超过了页面的上限 ${most} MiB。`,
  tooMany: (most) => `其中的文件数超过了页面的上限 ${most} 个。`,
  archiveTooLarge: (most) => `文件超过 ${most} MiB。请先解压，再打开项目文件夹。`,
  outside: (name) => `“${name}”指向项目之外，因此没有打开任何文件。`,
  twice: (name) => `有两个文件都叫 ${name}。请删除其中一个后重试。`,
  damagedZip: '这个 zip 已损坏或不完整。请重新下载或重新压缩。',
  unusualZip: '这个 zip 有密码，或使用了页面不支持的压缩方式。请先解压，再打开文件夹。',
  zipNames: '这个 zip 里的文件名不是 UTF-8，或没有这样标明，可能是 GBK。请先解压，再打开文件夹。',
  otherWorkbook: (name) => `页面无法读取 ${name}。请另存或导出为 .xlsx 或 CSV 后再打开。`,
  lockedWorkbook: (name) => `${name} 有密码，或是 Excel 的旧格式。请另存为没有密码的 .xlsx 后再打开。`,
  unreadWorkbook: (name) => `${name} 已损坏，或不是工作簿。请重新保存为 .xlsx 或 CSV。`,
  largeWorkbook: (name) => `${name} 太大，页面无法打开。请把需要的工作表另存为 CSV 或单独的工作簿。`,
  emptyWorkbook: (name) => `${name} 的所有工作表都是空的或隐藏的。`,
});
