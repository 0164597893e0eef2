import type { BatchHandle } from '#gaslab-module';
import type { Batch } from './batch.js';
import { disposerOf, parsed, result } from './results.js';

type Returns<Method extends keyof Batch> = ReturnType<Batch[Method]>;

const handles = new WeakMap<Batch, BatchHandle>();

function handleOf(batch: Batch): BatchHandle {
  const handle = handles.get(batch);
  if (!handle) throw new Error('before must be a batch.');
  return handle;
}

export function wrapBatch(handle: BatchHandle): Batch {
  const batch: Batch = {
    play: (first, count) => result(handle.play(first, count)) as Uint8Array,
    add: (part) => void result(handle.add(part)),
    summary: () => parsed(handle.summary()) as Returns<'summary'>,
    measure: (name) => parsed(handle.measure(name)) as Returns<'measure'>,
    differencesFrom: (before) => parsed(handle.differencesFrom(handleOf(before))) as Returns<'differencesFrom'>,
    knobs: () => parsed(handle.knobs()) as Returns<'knobs'>,
    dispose: disposerOf(handle),
  };
  handles.set(batch, handle);
  return batch;
}
