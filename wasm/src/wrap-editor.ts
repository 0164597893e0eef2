import type { EditorHandle, MainModule, ProjectHandle } from '#gaslab-module';
import type { Editor } from './editor.js';
import { disposerOf, parsed, result } from './results.js';
import { wrapSheets } from './wrap-sheets.js';
import { wrapStudies } from './wrap-studies.js';

type Answer<Method extends keyof Editor> = ReturnType<Editor[Method]>;

export function wrapEditor(module: MainModule, handle: EditorHandle): Editor {
  return {
    update: (files) => void result(handle.update(files)),
    apply: (changes) => void result(handle.apply(changes)),
    project() {
      const project = handle.project() as ProjectHandle;
      return { ...wrapSheets(module, project), ...wrapStudies(module, project), dispose: disposerOf(project) };
    },
    outline: () => parsed(handle.outline()) as Answer<'outline'>,
    symbolAt: ({ file, line, column }) => parsed(handle.symbolAt(file, line, column)) as Answer<'symbolAt'>,
    uses: ({ kind, name, scope = 0 }) => parsed(handle.uses(kind, name, scope)) as Answer<'uses'>,
    complete: ({ file, line, column }) => parsed(handle.complete(file, line, column)) as Answer<'complete'>,
    hover: ({ file, line, column }) => parsed(handle.hover(file, line, column)) as Answer<'hover'>,
    rename: ({ kind, name, scope = 0 }, to) => parsed(handle.rename(kind, name, scope, to)) as Answer<'rename'>,
    diagnostics: () => parsed(handle.diagnostics()) as Answer<'diagnostics'>,
    fixes: () => parsed(handle.fixes()) as Answer<'fixes'>,
    tokens: (file) => parsed(handle.tokens(file)) as Answer<'tokens'>,
    dispose: disposerOf(handle),
  };
}
