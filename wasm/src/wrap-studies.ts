import type { MainModule, ProjectHandle } from '#gaslab-module';
import { parsed } from './results.js';
import type { Studies } from './studies.js';

type Returns<Method extends keyof Studies> = ReturnType<Studies[Method]>;

export function wrapStudies(module: MainModule, project: ProjectHandle): Studies {
  return {
    numbersOfKit: (preset) => parsed(module.numbersOfKit(project, preset)) as Returns<'numbersOfKit'>,
    editsFor: (options) => parsed(module.editsFor(project, options)) as Returns<'editsFor'>,
    levers: (options, kit = '') => parsed(module.levers(project, options, kit)) as Returns<'levers'>,
    matchups: (options = {}) => parsed(module.matchups(project, options)) as Returns<'matchups'>,
  };
}
