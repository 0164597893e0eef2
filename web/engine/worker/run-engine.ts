/** The engine as the smaller module has it: without what wasm/tools binds. */
import type { Engine, FileChanges, Project, Sheets, SourceFile, Studies, UnrealImports } from '#engine';

export type RunProject = Omit<Project, keyof Sheets | keyof Studies | 'batch' | 'exportUnreal' | 'play'>;

export interface RunWorkspace {
  load(files: readonly SourceFile[]): RunProject;
  apply(changes: FileChanges): RunProject;
  dispose(): void;
}

export interface RunEngine extends Omit<
  Engine,
  keyof UnrealImports | 'editor' | 'mirror' | 'nextStep' | 'readTable' | 'schema' | 'workspace'
> {
  workspace(): RunWorkspace;
}
