import type { MainModule, ProjectHandle } from '#gaslab-module';
import type { Exported, Imported } from './records.js';
import { parsed, result } from './results.js';
import type { UnrealExports, UnrealImports } from './unreal.js';

export function wrapUnrealImports(module: MainModule): UnrealImports {
  return {
    isUnrealFile: (file) => result(module.isUnrealFile(file)) === true,
    importUnreal: (file, options = {}) => parsed(module.importUnreal(file, options)) as Imported,
  };
}

export function wrapUnrealExports(module: MainModule, project: ProjectHandle): UnrealExports {
  return { exportUnreal: (format, table = '') => parsed(module.exportUnreal(project, format, table)) as Exported };
}
