/** Apart from the wrapper, which the page also puts round its smaller module. */
import createModule from '#gaslab-module';
import type { Engine } from './engine.js';
import { engineFrom, type EngineOptions } from './wrap-engine.js';

export type { EngineOptions };

export function loadEngine(options: EngineOptions = {}): Promise<Engine> {
  return engineFrom(createModule, options);
}
