import type { MainModule } from '#gaslab-module';
import type { Tables } from './tables.js';

export function wrapTables(module: MainModule): Tables {
  return {};
}
