/** What only the engine's tools say, in Chinese. The first picture does not wait for it. */
import { readCatalogue } from './engine-catalogue.js';

const CATALOGUES = import.meta.glob<string>('../../../engine/src/core/catalogue/chinese_{editor,sheet,unreal}.inc', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const chineseToolWording = readCatalogue(Object.values(CATALOGUES).join('\n'));
