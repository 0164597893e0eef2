/** All that the engine can say, in Chinese. Most of it is about faults, and so is no part of the first picture. */
import { readCatalogue } from './engine-catalogue.js';

const CATALOGUES = import.meta.glob<string>('../../../engine/src/core/catalogue/chinese_*.inc', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const chineseWording = readCatalogue(Object.values(CATALOGUES).join('\n'));
