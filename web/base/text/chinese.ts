/** What readers of Chinese download before the first picture, as one request. */
import log from '../../../engine/src/core/catalogue/chinese_log.inc?raw';
import run from '../../../engine/src/core/catalogue/chinese_run.inc?raw';
import { readCatalogue } from './engine-catalogue.js';

export { chinese } from './zh.js';

/** All that the engine says of a run in which nothing is wrong. */
export const everydayWording = readCatalogue(`${log}\n${run}`);
