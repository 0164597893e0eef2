/** What readers of Chinese download before the first picture, as one request. */
import { readCatalogue } from './engine-catalogue.js';

export { chinese } from './zh.js';

const CATALOGUES = import.meta.glob<string>(
  ['../../../engine/src/core/catalogue/chinese_*.inc', '!**/chinese_{editor,host,saves,sheet,stream,unreal}.inc'],
  { query: '?raw', import: 'default', eager: true },
);

/** All that the engine's smaller module can say. */
export const chineseWording = readCatalogue(Object.values(CATALOGUES).join('\n'));
