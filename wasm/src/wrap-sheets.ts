import type { MainModule, ProjectHandle } from '#gaslab-module';
import type { Sheets } from './sheets.js';

export function wrapSheets(module: MainModule, project: ProjectHandle): Sheets {
  return {};
}
