import { expose } from 'comlink';
import { loadEngine } from '#engine';
import { Host } from './host.js';

// Exposed before the engine has loaded, because Comlink drops the calls that come earlier.
expose(new Host(loadEngine()));
