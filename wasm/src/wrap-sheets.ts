import type { MainModule, ProjectHandle } from '#gaslab-module';
import type { Card } from './records.js';
import { parsed, result } from './results.js';
import type { Sheets } from './sheets.js';

export function wrapSheets(module: MainModule, project: ProjectHandle): Sheets {
  return {
    card: (kind, name, options = {}) => parsed(module.card(project, kind, name, options)) as Card,
    writeSheets: (options = {}) => result(module.writeSheets(project, options)) as string,
  };
}
