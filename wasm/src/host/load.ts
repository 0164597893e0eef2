/** Wraps the bindings of wasm/host. */
import type { MainModule, RunHandle, StreamHandle } from '#gaslab-module';
import type { Editor } from '../editor.js';
import type { Engine, History, Project, Workspace } from '../engine.js';
import { loadEngine, type EngineOptions } from '../load.js';
import { HANDLE, wrapHistory } from '../wrap-engine.js';
import { disposerOf, result } from '../results.js';
import { caughtExtensions, caughtListeners } from './callbacks.js';
import type { Extensions } from './extensions.js';
import { wrapStream, type Stream } from './stream.js';
import type { UnitId, WorldDef } from './values.js';
import type { World } from './world.js';

/** Its `summary` is never `completed`. A `restore` takes it back too, and any other jump starts it afresh. */
export interface Recorder extends History {
  /** Its index in `summary().units`. */
  indexOf(unit: UnitId): number;
}

export interface Host extends Engine {
  /** Throws if the project has errors. Nobody hears of a scenario's set-up. The world outlives `project.dispose()`. */
  world(project: Project, def?: WorldDef): World;
  /**
   * Records a world from now on, for the sandbox's lanes and explanations. Its memory grows until it is disposed of.
   * One that has had no command or step yet is recorded from its set-up.
   */
  record(world: World): Recorder;
  /** Streams a world to the sandbox, until it is disposed of. It begins with the files, and the world as it stands. */
  stream(world: World): Stream;
  /** Its projects may use the extensions, in worlds and in runs. Throws for a name that is taken or malformed. */
  workspaceWith(extensions: Extensions): Workspace;
  /** Completion, hover and fixes that know of the extensions. */
  editorWith(extensions: Extensions): Editor;
  /** The JSON Schema with the actions and searches, for completion in any editor of YAML. */
  jsonSchemaWith(extensions: Extensions): string;
  /** Every field, action and function of the language as Markdown, with the extensions in their places. */
  referenceWith(extensions: Extensions): string;
}

interface Handle {
  delete(): void;
  isDeleted(): boolean;
}

type Caller = (method: number, args: unknown[]) => unknown;
type Extender = (handle: unknown, extensions: object) => unknown;

interface HostModule {
  readonly ProjectHandle: new () => Handle;
  readonly SnapshotHandle: new () => Handle;
  readonly WorldHandle: new () => Handle;
  record(world: Handle): unknown;
  stream(world: Handle): unknown;
  methodNames(): string[];
  createWorld(project: Handle, def: WorldDef): unknown;
  readonly callLent: Caller;
  readonly extendWorkspace: Extender;
  readonly extendEditor: Extender;
  jsonSchemaWith(extensions: object): unknown;
  referenceWith(extensions: object): unknown;
}

export async function loadHost(options: EngineOptions = {}): Promise<Host> {
  const engine = await loadEngine(options);
  const module = handleOf(engine) as HostModule;
  const lent = methodsOf(module, module.callLent);
  const callable = (extensions: Extensions) => caughtExtensions(extensions, lent);
  return {
    ...engine,
    world: (project, def = {}) => {
      const handle = liveHandle(project, module.ProjectHandle, 'project');
      return wrapWorld(module, result(module.createWorld(handle, { ...def })) as Handle & { call: Caller });
    },
    record: (world) => {
      const handle = result(module.record(liveHandle(world, module.WorldHandle, 'world'))) as RunHandle;
      return { ...wrapHistory(handle), indexOf: (unit) => result(handle.indexOf(unit)) as number };
    },
    stream: (world) => {
      const handle = result(module.stream(liveHandle(world, module.WorldHandle, 'world'))) as StreamHandle;
      return wrapStream(handleOf(engine) as MainModule, handle);
    },
    workspaceWith: (extensions) => extended(module.extendWorkspace, callable(extensions), engine.workspace()),
    editorWith: (extensions) => extended(module.extendEditor, callable(extensions), engine.editor()),
    jsonSchemaWith: (extensions) => result(module.jsonSchemaWith(callable(extensions))) as string,
    referenceWith: (extensions) => result(module.referenceWith(callable(extensions))) as string,
  };
}

function extended<Wrapper extends Workspace | Editor>(extend: Extender, extensions: object, fresh: Wrapper): Wrapper {
  const outcome = extend(handleOf(fresh), extensions);
  if (outcome instanceof Error) fresh.dispose();
  result(outcome);
  return fresh;
}

function handleOf(wrapper: unknown): unknown {
  return (wrapper as Record<symbol, unknown> | undefined)?.[HANDLE];
}

/** Embind would refuse any other from inside WebAssembly, where an exception is not safe. */
function liveHandle(wrapper: unknown, kind: new () => Handle, noun: string): Handle {
  const handle = handleOf(wrapper);
  if (handle instanceof kind && !handle.isDeleted()) return handle;
  throw new Error(`This is no ${noun} of this host, or it was disposed of.`);
}

/** The module's table names the methods, so a new one needs only its type in world.ts. */
function methodsOf(module: HostModule, call: Caller): Record<string, (...args: unknown[]) => unknown> {
  const method =
    (index: number) =>
    (...args: unknown[]) =>
      result(call(index, args));
  const methods = Object.fromEntries(module.methodNames().map((name, index) => [name, method(index)]));
  return {
    ...methods,
    sendEvent: (unit, event, other, amount = 0, point) => methods.sendEvent?.(unit, event, other, amount, point),
    reload: (project) => methods.reload?.(liveHandle(project, module.ProjectHandle, 'project')),
    step: (ticks = 1) => methods.step?.(ticks),
    listen: (listeners) => methods.listen?.(caughtListeners(listeners as object)),
    restore: (snapshot) => methods.restore?.(liveHandle(snapshot, module.SnapshotHandle, 'snapshot')),
    snapshot: () => {
      const handle = methods.snapshot?.() as Handle;
      return { [HANDLE]: handle, dispose: disposerOf(handle) };
    },
  };
}

function wrapWorld(module: HostModule, handle: Handle & { call: Caller }): World {
  const call: Caller = (method, args) =>
    handle.isDeleted() ? new Error('This world was disposed of.') : handle.call(method, args);
  return { ...methodsOf(module, call), [HANDLE]: handle, dispose: disposerOf(handle) } as World;
}
