/** Wraps the embind module: JSON for records, and copies of typed arrays for series. */
import type createModule from '#gaslab-module';
import type { BatchHandle, MainModule, PlayHandle, ProjectHandle, RunHandle, WorkspaceHandle } from '#gaslab-module';
import type { Engine, History, Project, Run, Workspace } from './engine.js';
import type { Mirror } from './mirror.js';
import { spliced, type ProjectInfo } from './project.js';
import type { DefinitionSplice } from './records.js';
import { disposerOf, parsed, result } from './results.js';
import { wrapEditor } from './wrap-editor.js';
import { wrapBatch } from './wrap-batch.js';
import { wrapPlay } from './wrap-play.js';
import { wrapSheets } from './wrap-sheets.js';
import { wrapStudies } from './wrap-studies.js';
import { wrapTables } from './wrap-tables.js';
import { wrapUnrealExports, wrapUnrealImports } from './wrap-unreal.js';

export interface EngineOptions {
  /** The bytes of `gaslab.wasm`, to use in place of the module's own. */
  readonly wasmBinary?: ArrayBuffer;
  /** A `WebAssembly.Module` of those bytes, so that several workers can share its compiled code. */
  readonly wasmModule?: object;
}

/** TypeScript has its types only with the DOM's, which a program for Node may lack. */
declare const WebAssembly: { instantiate(module: object, imports: object): Promise<object> };

const ALL_TICKS = 2 ** 31 - 1;

/** Where a wrapper keeps what it wraps, for host/load.ts. */
export const HANDLE: symbol = Symbol('handle');

function instantiate(create: typeof createModule, { wasmModule, ...options }: EngineOptions): Promise<MainModule> {
  if (!wasmModule) return create(options);
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: object, take: (instance: object) => void) => {
      WebAssembly.instantiate(wasmModule, imports).then(take).catch(reject);
      return {};
    };
    create({ instantiateWasm }).then(resolve, reject);
  });
}

export async function engineFrom(create: typeof createModule, options: EngineOptions): Promise<Engine> {
  const module = await instantiate(create, options);
  return {
    [HANDLE]: module,
    ...wrapTables(module),
    ...wrapUnrealImports(module),
    prelude: module.prelude(),
    libraries: module.libraries() as Engine['libraries'],
    schema: () => parsed(module.languageSchema()) as ReturnType<Engine['schema']>,
    workspace: () => wrapWorkspace(module, new module.WorkspaceHandle()),
    editor: () => {
      const handle = new module.EditorHandle();
      return { [HANDLE]: handle, ...wrapEditor(module, handle) };
    },
    mirror: () => wrapMirror(module),
    upgrade: (files) => parsed(module.upgrade(files)) as ReturnType<Engine['upgrade']>,
    isForeign: (file) => result(module.isForeign(file)) === true,
    setWording: (wording) => void result(module.setWording(Object.entries(wording))),
    nextStep: (search) => parsed(module.nextStep(search)) as ReturnType<Engine['nextStep']>,
  };
}

type Returns<Method extends keyof Run> = ReturnType<Run[Method]>;

type News = Omit<ProjectInfo, 'definitions'> & { readonly changes: readonly DefinitionSplice[] };

function wrapWorkspace(module: MainModule, handle: WorkspaceHandle): Workspace {
  let definitions: ProjectInfo['definitions'] = [];
  const wrap = (loaded: unknown) => {
    const project = result(loaded) as ProjectHandle;
    const { changes, ...info } = parsed(handle.news()) as News;
    definitions = spliced(definitions, changes);
    return wrapProject(module, project, { ...info, definitions: [...definitions] }, changes);
  };
  return {
    [HANDLE]: handle,
    load: (files) => wrap(handle.load(files)),
    apply: (changes) => wrap(handle.apply(changes)),
    dispose: disposerOf(handle),
  };
}

/** For one that no workspace of ours loaded. Its `news` has all of its definitions. */
export function wrapLoneProject(module: MainModule, handle: ProjectHandle, news: string): Project {
  const { changes, ...info } = parsed(news) as News;
  return wrapProject(module, handle, { ...info, definitions: spliced([], changes) }, changes);
}

function wrapMirror(module: MainModule): Mirror {
  const handle = new module.MirrorHandle();
  return {
    receive: (bytes) => void result(handle.receive(bytes)),
    status: () => parsed(handle.status()) as ReturnType<Mirror['status']>,
    play: (part, ticks = ALL_TICKS) => result(handle.play(part, Math.min(ticks, ALL_TICKS))) as boolean,
    history: () => wrapHistory(result(handle.recorder()) as RunHandle),
    files: () => parsed(handle.files()) as ReturnType<Mirror['files']>,
    workspace: () => {
      const workspace = new module.WorkspaceHandle();
      result(handle.equip(workspace));
      return wrapWorkspace(module, workspace);
    },
    recording: () => result(handle.recording()) as ReturnType<Mirror['recording']>,
    edit: (files) => result(module.editOf(files)) as ReturnType<Mirror['edit']>,
    dispose: disposerOf(handle),
  };
}

function wrapProject(module: MainModule, handle: ProjectHandle, info: ProjectInfo, changes: News['changes']): Project {
  return {
    [HANDLE]: handle,
    ...wrapSheets(module, handle),
    ...wrapStudies(module, handle),
    ...wrapUnrealExports(module, handle),
    info,
    changes,
    trainingGround: (ability) => result(handle.trainingGround(ability)) as string,
    start: (options = {}) => wrapRun(result(handle.start(options)) as RunHandle),
    play: (options = {}) => wrapPlay(result(module.play(handle, options)) as PlayHandle, projectHandleOf),
    batch: (options = {}) => wrapBatch(result(module.batch(handle, options)) as BatchHandle),
    dispose: disposerOf(handle),
  };
}

function projectHandleOf(project: object): ProjectHandle {
  const handle: unknown = Reflect.get(project, HANDLE);
  if (!handle) throw new Error('project must be a project.');
  return handle as ProjectHandle;
}

function wrapRun(handle: RunHandle): Run {
  return {
    ...wrapHistory(handle),
    advance: (ticks = ALL_TICKS) => result(handle.advance(Math.min(ticks, ALL_TICKS))) as boolean,
    report: () => result(handle.report()) as Returns<'report'>,
  };
}

export function wrapHistory(handle: RunHandle): History {
  return {
    summary: () => parsed(handle.summary()) as Returns<'summary'>,
    figures: () => parsed(handle.figures()) as Returns<'figures'>,
    lanes: () => parsed(handle.lanes()) as Returns<'lanes'>,
    laneData: (lane) => result(handle.laneData(lane)) as Returns<'laneData'>,
    findEvents: (filter = {}) => result(handle.findEvents(filter)) as Returns<'findEvents'>,
    events: (ids) => parsed(handle.events(ids)) as Returns<'events'>,
    unitAt: (unit, tick) => parsed(handle.unitAt(unit, tick)) as Returns<'unitAt'>,
    arenaAt: (tick) => parsed(handle.arenaAt(tick)) as Returns<'arenaAt'>,
    arenaBounds: () => parsed(handle.arenaBounds()) as Returns<'arenaBounds'>,
    explainValue: (unit, attribute, tick) =>
      parsed(handle.explainValue(unit, attribute, tick)) as Returns<'explainValue'>,
    explainEvent: (id) => parsed(handle.explainEvent(id)) as Returns<'explainEvent'>,
    recap: (unit, tick) => parsed(handle.recap(unit, tick)) as Returns<'recap'>,
    network: () => parsed(handle.network()) as Returns<'network'>,
    clientAt: (tick) => parsed(handle.clientAt(tick)) as Returns<'clientAt'>,
    explainPrediction: (index) => parsed(handle.explainPrediction(index)) as Returns<'explainPrediction'>,
    dispose: disposerOf(handle),
  };
}
