/** The API for a game, as `gaslab/host`. It mirrors `gaslab/host.h`. */
export { loadHost, type Host, type Recorder } from './load.js';
export type { Reload, Stream } from './stream.js';
export type * from './extensions.js';
export type * from './listeners.js';
export type * from './values.js';
export type * from './records.js';
export type * from './world.js';
