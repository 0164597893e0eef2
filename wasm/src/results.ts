/** C++ catches its own exceptions and hands back an `Error` in place of the result. */
export function result(value: unknown): unknown {
  if (value instanceof Error) throw value;
  return value;
}

export function parsed(value: unknown): unknown {
  return JSON.parse(result(value) as string);
}

/** Disposing of something twice does nothing, where embind would throw. */
export function disposerOf(handle: { delete(): void }): () => void {
  let disposed = false;
  return () => {
    if (!disposed) handle.delete();
    disposed = true;
  };
}
