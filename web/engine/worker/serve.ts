import { expose } from 'comlink';
import type { EngineOptions } from '#engine';
import type { Host } from './host.js';

/**
 * The first message says where the engine comes from, and the rest are Comlink's. The host is exposed before the engine
 * has loaded, because Comlink drops the calls that come earlier.
 */
export function serve(hostFor: (options: EngineOptions) => Host): void {
  addEventListener('message', ({ data }: MessageEvent<EngineOptions>) => expose(hostFor(data)), { once: true });
}
