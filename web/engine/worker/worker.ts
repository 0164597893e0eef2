import { expose } from 'comlink';
import { loadEngine, type EngineOptions } from '#engine';
import { Host } from './host.js';

// The first message says where the engine comes from, and the rest are Comlink's. The host is exposed before the engine
// has loaded, because Comlink drops the calls that come earlier.
addEventListener('message', ({ data }: MessageEvent<EngineOptions>) => expose(new Host(loadEngine(data))), {
  once: true,
});
