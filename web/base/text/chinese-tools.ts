/** What only the engine's tools and a game's API say, in Chinese. The first picture does not wait for it. */
import { readCatalogue } from './engine-catalogue.js';

const CATALOGUES = import.meta.glob<string>(
  '../../../engine/src/core/catalogue/chinese_{editor,host,saves,sheet,stream,unreal}.inc',
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

export const chineseToolWording = readCatalogue(Object.values(CATALOGUES).join('\n'));
