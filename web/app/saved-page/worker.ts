import { expose } from 'comlink';
import { loadEngine } from '#engine';
import { Host } from '../../engine/worker/host.js';

// The first message is the engine's bytes, and the rest are Comlink's.
addEventListener(
  'message',
  ({ data }: MessageEvent<ArrayBuffer>) => expose(new Host(loadEngine({ wasmBinary: data }))),
  { once: true },
);
